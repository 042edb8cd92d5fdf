slug: api-unreachable
title: The API server is not answering
errorMessage: '/api/v1/nodes%s: i/o timeout'
otherMessages:
  - '/api/v1/namespaces%s: i/o timeout'
  - '/api/v1/services%s: i/o timeout'
  - '/api/v1/pods%s: i/o timeout'
  - '/api/v1/nodes%s: EOF'
  - '/api/v1/namespaces%s: EOF'
  - '/api/v1/nodes%s: TLS handshake timeout'
  - '/api/v1/namespaces%s: TLS handshake timeout'
  - '/api/v1/services%s: TLS handshake timeout'
  - '/api/v1/pods%s: TLS handshake timeout'
  - '/api/v1/nodes%s: no route to host'
  - '/api/v1/nodes%s: connection reset by peer'
  - '/api/v1/nodes%s: connection timed out'
  - '/api/v1/nodes%s: operation timed out'
  - '/apis/%s: i/o timeout'
  - '/apis/%s: TLS handshake timeout'
  - '/api?timeout=%s: i/o timeout'
  - '/api?timeout=%s: EOF'
  - '/api?timeout=%s: TLS handshake timeout'
  - 'error listing nodes: Get %scontext deadline exceeded'
  - 'error listing nodes: Get %sClient.Timeout exceeded'
  - 'error listing nodes: Get %sconnectex:'
  - 'Unable to connect to the server: EOF'
  - 'Unable to connect to the server: dial tcp %s:%d:'
  - 'Unable to connect to the server: net/http:'
  - 'Unable to connect to the server: context deadline exceeded'
  - 'Kubernetes cluster unreachable: %si/o timeout'
  - an error on the server ("") has prevented the request
  - Cannot reach cluster's API server
  - 'error listing nodes: Get %s: EOF'
  - 'error listing nodes: Get %si/o timeout'
unless:
  - 203.0.113.123
  - 'dial tcp: lookup'
  - connection refused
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
  The connection timed out or was closed without a reply, which is normal for some minutes while a control plane starts.
  `EOF` usually means a load balancer with no healthy API server behind it, and `i/o timeout` a firewall or an outdated
  address.
commonSituations:
  - 'The control plane did not start: nodeup, etcd or the API server is failing.'
  - text: Your address is not allowed to reach the API, or its load balancer is internal.
    printedBy:
      - shell
  - The DNS record or the kubeconfig holds an outdated address.
solutions:
  - products: [kops]
    where: issue
    text: >-
      Run `dig +short <host>` for the host in the error. `203.0.113.123` is the placeholder, which stays until the
      control plane runs. Any other address must be the control plane's or its load balancer's, and
      `spec.kubernetesApiAccess` must include yours.
  - where: issue
    products: [kops]
    text: >-
      On a control-plane machine, run `sudo journalctl -u kops-configuration.service -n 50`, then read
      `/var/log/kube-apiserver.log` and `/var/log/etcd.log`.
  - where: ci
    products: [kops]
    text: >-
      In the artifacts of `kops toolbox dump`, read the control-plane machine's `kops-configuration.log`, then
      `kube-apiserver.log` and `etcd.log`.
  - where: ci
    products: [kops]
    text: >-
      If those logs are healthy, check that `spec.kubernetesApiAccess` (`--admin-access`) includes the runner's address.
    printedBy:
      - shell
  - products: [eks, kubeadm]
    text: >-
      From the same machine, run `curl -k -m 5 https://<host>/healthz`. If it times out, check the routes and firewall
      rules between it and the control plane.
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u kops-configuration.service -n 50` on a control-plane machine
    unlessPresent: ['nodeup[', 'kubelet[', kube-apiserver.log]
links:
  - title: Troubleshooting the control plane
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#the-control-plane
examples:
  match:
    - 'unexpected error during validation: error listing nodes: Get "https://api.dev.example.com/api/v1/nodes": dial tcp 192.0.2.10:443: i/o timeout'
    - 'error listing nodes: Get https://api-dev-1234.us-east-1.elb.amazonaws.com/api/v1/nodes: EOF'
    - 'Get https://api.dev.example.com/api/v1/nodes: net/http: TLS handshake timeout'
    - 'error listing nodes: an error on the server ("") has prevented the request from succeeding (get nodes)'
    - 'Unable to connect to the server: EOF'
    - 'Unable to connect to the server: dial tcp 192.0.2.10:443: i/o timeout'
    - 'error listing nodes: Get <redacted>: EOF'
  noMatch:
    - 'Get "https://registry.example.com/v2/": net/http: TLS handshake timeout'
