slug: apparmor-parser-missing
title: The node has AppArmor turned on, but not its tools
errorMessage: 'exec: "apparmor_parser": executable file not found'
area: node
documentation: >-
  containerd must load an AppArmor profile before it starts a container, and the image lacks the program for that.
solutions:
  - products: [kops]
    text: Add `apparmor` to `spec.packages`.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Install the `apparmor` package, and restart containerd.
examples:
  match:
    - 'failed to create containerd container: get apparmor_parser version: exec: "apparmor_parser": executable file not found in $PATH'
  noMatch:
    - 'kernel: AppArmor: AppArmor initialized'
