slug: node-tool-not-installed
title: A tool that kOps used to install is not on the node
errorMessage: 'crictl: command not found'
otherMessages:
  - 'nerdctl: command not found'
  - 'socat: command not found'
  - 'conntrack: command not found'
area: node
products: [kops]
documentation: kOps no longer installs `crictl`, `nerdctl` and `socat` from 1.34, nor `conntrack` from 1.35.
solutions:
  - text: >-
      Set `spec.containerd.installCriCtl` or `installNerdCtl` to `true`, or add `socat` or `conntrack` to
      `spec.packages`.
    applies: rolling-update
  - where: issue
    text: To list containers meanwhile, run `sudo ctr -n k8s.io containers list`.
examples:
  match:
    - 'sudo: crictl: command not found'
  noMatch:
    - 'crictl version v1.33.0'
