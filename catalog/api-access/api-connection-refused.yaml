slug: api-connection-refused
title: Nothing is listening at the API server's address
errorMessage: The connection to the server %s was refused
otherMessages:
  - '/api/v1/nodes%s: connection refused'
  - '/api/v1/namespaces%s: connection refused'
  - '/api/v1/services%s: connection refused'
  - '/api/v1/pods%s: connection refused'
  - '/apis/%s: connection refused'
  - '/api?timeout=%s: connection refused'
  - '/version?timeout=%s: connection refused'
  - 'dial tcp 127.0.0.1:443: connect: connection refused'
  - 'dial tcp 127.0.0.1:443: getsockopt: connection refused'
unless:
  - localhost:8080
  - 203.0.113.123
  - 100.64.0.1:443
area: api-access
role: symptom
symptomOf:
  - dns-placeholder
  - etcd-unreachable
  - etcd-no-quorum
  - apiserver-start-failed
  - apiserver-auth-config-invalid
  - flag-value-invalid
  - service-range-invalid
  - static-pod-invalid
  - kernel-out-of-memory
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
  - Successfully registered node
generic: true
documentation: >-
  The machine is reachable, but kube-apiserver is not running on it. That is normal for some minutes while a
  control plane starts; beyond that, the API server's own log says why it exits.
commonSituations:
  - etcd is not up, so the API server exits and restarts.
  - The API server rejects a flag or an admission plugin.
  - The kubelet or the container runtime is down, or cannot pull the image.
solutions:
  - where: issue
    products: [kops]
    text: >-
      On a control-plane machine, run `sudo tail -n 50 /var/log/kube-apiserver.log`. If it mentions port 4001, read
      `/var/log/etcd.log`.
  - where: issue
    text: >-
      If the API server has no log, run `sudo ctr -n k8s.io containers list` and `sudo journalctl -u kubelet -n 50`
      there.
  - where: ci
    products: [kops]
    text: >-
      In the artifacts of `kops toolbox dump`, read the control-plane machine's `kube-apiserver.log`, then `etcd.log`
      and `kubelet.log`.
needs: [manifest]
ask:
  - text: the end of `/var/log/kube-apiserver.log` from a control-plane machine
    unlessPresent: [kube-apiserver.log, etcd.log]
links:
  - title: Troubleshooting the API server
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#api-server
examples:
  match:
    - 'The connection to the server api.dev.example.com was refused - did you specify the right host or port?'
    - 'error listing nodes: Get "https://api.dev.example.com/api/v1/nodes": dial tcp 192.0.2.10:443: connect: connection refused'
    - 'error querying kubernetes version: Get "https://127.0.0.1/version?timeout=32s": dial tcp 127.0.0.1:443: connect: connection refused'
  noMatch:
    - 'dial tcp 127.0.0.1:5432: connect: connection refused'
    - 'Get "http://shop.example.com/api/v1/orders": dial tcp 192.0.2.10:80: connect: connection refused'
