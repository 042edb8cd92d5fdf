slug: kubelet-not-reachable
title: The API server cannot reach a node's kubelet
errorMessage: 'error dialing backend: dial tcp %s:10250'
otherMessages:
  - 'error dialing backend: remote error: tls: internal error'
  - ':10250/containerLogs/%vdial tcp'
  - no serving certificate available for the kubelet
area: control-plane
role: symptom
symptomOf: [kubelet-exited, node-unresponsive, kernel-out-of-memory]
documentation: Logs, `exec` and port forwarding go from the API server to port 10250 of the node.
solutions:
  - For a timeout, check that the node is running and that its firewall admits the control plane on that port.
  - >-
    For a TLS error, the kubelet is waiting for a serving certificate: look for its pending request in `kubectl get
    csr`.
examples:
  match:
    - 'Error from server: error dialing backend: dial tcp 10.0.0.5:10250: i/o timeout'
    - 'Error from server: Get "https://10.0.0.5:10250/containerLogs/default/web/web": dial tcp 10.0.0.5:10250: i/o timeout'
  noMatch:
    - 'dial tcp 10.0.0.5:22: i/o timeout'
