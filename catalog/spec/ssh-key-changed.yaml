slug: ssh-key-changed
title: The SSH key in the state store conflicts with another key
errorMessage: 'Field cannot be changed: PublicKey'
otherMessages:
  - 'Field cannot be changed: KeyFingerprint'
  - exactly one 'admin' SSH public key can be specified
area: spec
products: [kops]
documentation: kOps manages one SSH key for the cluster, and cannot change a key that the cloud already has.
commonSituations:
  - The cloud has a key with the same name or fingerprint, but different text, such as another comment.
  - A second key was added without deleting the first.
solutions:
  - Compare `kops get sshpublickeys --name {cluster}` with the keys in the cloud account.
  - warning: This removes the stored key, and machines accept a different one only after they are replaced.
    text: >-
      To store exactly the right key, run `kops delete sshpublickey {cluster}`, then `kops create sshpublickey {cluster}
      -i FILE`.
needs: [commands]
links:
  - title: SSH access
    url: https://kops.sigs.k8s.io/security/#ssh-access
examples:
  match:
    - 'error running task "SSHKey/dev.k8s.local-0a:1b" (9m50s remaining to succeed): Field cannot be changed: PublicKey'
    - "exactly one 'admin' SSH public key can be specified when running with AWS; please delete a key using `kops delet\
      e secret`"
