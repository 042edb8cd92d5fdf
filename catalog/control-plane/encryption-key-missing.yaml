slug: encryption-key-missing
title: The API server cannot decrypt what is stored in etcd
errorMessage: no matching key was found for the provided
otherMessages:
  - 'unable to transform key %q: no matching prefix found'
  - identity transformer tried to read encrypted data
area: control-plane
documentation: >-
  Objects were encrypted with a key or provider that is no longer in the encryption configuration, or not yet in this
  API server's copy.
solutions:
  - text: Put the earlier key back into the configuration, after the current one, on every control-plane machine.
    warning: 'Do not delete the unreadable objects or any old key: without the key they cannot be recovered.'
links:
  - title: Rotating a decryption key
    url: https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
examples:
  match:
    - 'failed to list *core.Secret: unable to transform key "/registry/secrets/default/db": no matching prefix found'
  noMatch:
    - 'FLAG: --encryption-provider-config=""'
