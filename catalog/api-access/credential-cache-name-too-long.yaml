slug: credential-cache-name-too-long
title: kOps' credential plugin cannot cache, because its file's name is too long
errorMessage: 'kops-authentication%s: file name too long'
area: api-access
products: [kops]
bug:
  fixedIn: [1.28.0-alpha.2]
  pullRequests: [15547]
documentation: >-
  The name grew with the names of the cluster and the state store. `kubectl` still works, but gets a new certificate on
  every call.
solutions:
  - text: Make sure that the `kops` that `kubectl` runs has the fix.
    lacksFix: true
examples:
  match:
    - 'failed to write cache file "/home/me/.kube/cache/kops-authentication/example_com_0abc": open /home/me/.kube/cache/kops-authentication/example_com_0abc: file name too long'
  noMatch:
    - 'open /tmp/0abc: file name too long'
