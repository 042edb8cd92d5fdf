slug: problem-detector-checks-cannot-run
title: node-problem-detector reports healthy nodes as unhealthy
errorMessage: 'error in getting uptime for %s: exec: "systemctl": executable file not found'
otherMessages:
  - 'pods --latest failed: fork/exec /usr/bin/crictl: no such file or directory'
area: addons
products: [kops]
bug:
  introducedIn: '1.30'
  fixedIn: [1.30.2, 1.31.0-alpha.1]
  pullRequests: [16831]
  otherCause: >-
    If you installed it yourself, its `health-checker-*.json` monitors need `systemctl` and `crictl`, which its image
    lacks.
documentation: >-
  kOps turned on its checks of containerd and the kubelet, which need `systemctl` and `crictl`. Its image has neither,
  so the `ContainerdUnhealthy` and `KubeletUnhealthy` warnings say nothing about the node.
solutions:
  - text: Use a kOps with the fix, which turns those checks off.
    lacksFix: true
    applies: update
  - If you installed it yourself, remove the `health-checker-*.json` files from `--config.custom-plugin-monitor`.
examples:
  match:
    - 'health_checker.go:86] error in getting uptime for cri: exec: "systemctl": executable file not found in $PATH'
    - 'health_checker.go:180] command /usr/bin/crictl --timeout=2s --runtime-endpoint=unix:///var/run/containerd/containerd.sock pods --latest failed: fork/exec /usr/bin/crictl: no such file or directory,'
  noMatch:
    - 'health_checker.go:86] error in getting uptime for kubelet: signal: killed'
