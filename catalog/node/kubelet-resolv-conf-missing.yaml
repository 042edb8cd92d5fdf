slug: kubelet-resolv-conf-missing
title: The resolver file that the kubelet gives to pods does not exist
errorMessage: 'open /run/systemd/resolve/resolv.conf: no such file or directory'
area: node
documentation: >-
  The kubelet is pointed at systemd-resolved's file, but that service does not run on this image. No pod can start.
solutions:
  - products: [kops]
    text: Set `spec.kubelet.resolvConf` to `/etc/resolv.conf`, or enable systemd-resolved in the image.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Set `resolvConf` in the kubelet's configuration to `/etc/resolv.conf`, or enable systemd-resolved.
examples:
  match:
    - '"Failed to generate sandbox config for pod" err="open /run/systemd/resolve/resolv.conf: no such file or directory"'
  noMatch:
    - 'FLAG: --resolv-conf="/run/systemd/resolve/resolv.conf"'
