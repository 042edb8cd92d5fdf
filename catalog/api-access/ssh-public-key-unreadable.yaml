slug: ssh-public-key-unreadable
title: kOps cannot read the SSH public key file
errorMessage: error reading SSH key file
otherMessages:
  - error reading SSH public key
area: api-access
products: [kops]
documentation: >-
  The file that `--ssh-public-key` or `-i` names does not exist or cannot be opened. Older releases look for
  `~/.ssh/id_rsa.pub` when the flag is left out.
solutions:
  - Pass the path of an existing `.pub` file, or make a key under a new name with `ssh-keygen -t rsa -f <file>`.
  - where: ci
    text: >-
      A fresh runner has no key. Make one in an earlier step with `ssh-keygen -t rsa -N '' -f ~/.ssh/id_rsa`.
links:
  - title: SSH access
    url: https://kops.sigs.k8s.io/security/#ssh-access
filePath: cmd/kops/create_cluster.go
examples:
  match:
    - 'error reading SSH key file "/home/dev/.ssh/id_rsa.pub": open /home/dev/.ssh/id_rsa.pub: no such file or directory'
