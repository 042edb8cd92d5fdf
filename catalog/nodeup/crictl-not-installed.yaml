slug: crictl-not-installed
title: crictl is not installed on the machine
errorMessage: 'crictl: command not found'
otherMessages:
  - 'crictl: not found'
  - '"crictl": executable file not found'
  - 'command not found: crictl'
area: nodeup
products: [kops]
versions: '>=1.34'
documentation: kOps 1.34 and later install crictl only when the spec asks for it.
solutions:
  - where: issue
    text: >-
      To look at containers now, run `sudo ctr -n k8s.io containers list`; their logs are under `/var/log/containers/`.
  - text: 'To have it installed, set `spec.containerd.installCriCtl: true`.'
    applies: rolling-update
links:
  - title: kOps 1.34 release notes
    url: https://kops.sigs.k8s.io/releases/1.34-notes/
filePath: pkg/nodemodel/fileassets.go
examples:
  match:
    - 'sudo: crictl: command not found'
