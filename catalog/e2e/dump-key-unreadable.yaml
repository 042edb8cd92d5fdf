slug: dump-key-unreadable
title: kops toolbox dump cannot read its SSH private key
errorMessage: 'Error: reading private key %q'
captures: [key]
otherMessages:
  - 'Error: parsing private key %q'
  - 'error reading private key %q: open'
area: e2e
products: [kops]
documentation: >-
  With `--dir`, the dump logs in to each machine, using `~/.ssh/id_rsa` unless it is told otherwise. It collected no
  logs.
solutions:
  - >-
    Pass the private half of the cluster's key, without a passphrase, and the image's user: `kops toolbox dump --name
    {cluster} --dir artifacts --private-key FILE --ssh-user ubuntu`.
links:
  - title: kops toolbox dump
    url: https://kops.sigs.k8s.io/cli/kops_toolbox_dump/
filePath: cmd/kops/toolbox_dump.go
examples:
  match:
    - 'Error: reading private key "/home/ci/.ssh/id_rsa": open /home/ci/.ssh/id_rsa: no such file or directory'
