slug: dns-placeholder
title: The cluster's DNS records still hold the placeholder address
errorMessage: the placeholder address that kops creates
otherMessages:
  - Kubernetes deployment has not updated the Kubernetes cluster's API DNS entry
  - 'dial tcp 203.0.113.123:'
  - dial tcp [fd00:dead:add::]
  - connection to the server 203.0.113.123
mentions:
  - placeholder ip
  - placeholder ips
  - placeholder address
  - place holder ip
  - 203.0.113.123
area: dns
role: symptom
symptomOf: [dns-controller-failing]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
  - has not yet joined cluster
products: [kops]
documentation: >-
  kOps creates the records with the address `203.0.113.123`, and dns-controller replaces it once the control plane
  runs. Up to ten minutes of this are normal; beyond that, the control plane has usually not started.
commonSituations:
  - nodeup, etcd or the API server is failing on the control-plane machine.
  - No control-plane machine was launched, for lack of quota or capacity.
  - dns-controller is not scheduled, or may not change the zone.
solutions:
  - where: issue
    text: >-
      On a control-plane machine, run `sudo journalctl -u kops-configuration.service -n 50`. If it ends with
      `success`, read `/var/log/kube-apiserver.log` and `/var/log/etcd.log`.
  - where: issue
    text: If the API server runs, run `kubectl -n kube-system logs deployment/dns-controller` on that machine.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --name {cluster} --dir artifacts`, read the control-plane machine's
      `kops-configuration.log`, then `kube-apiserver.log` and `etcd.log`. The dump must run before the cluster is
      deleted.
  - clouds: [aws]
    text: >-
      If no control-plane machine was launched, `aws autoscaling describe-scaling-activities --include-deleted-groups
      --max-items 10` says why.
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u kops-configuration.service -n 50` on a control-plane machine
    unlessPresent: ['nodeup[', 'kubelet[', dnscontroller.go]
links:
  - title: Troubleshooting the control plane
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#the-control-plane
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - "The dns-controller Kubernetes deployment has not updated the Kubernetes cluster's API DNS entry to the correct IP address.  The API DNS IP address is the placeholder address that kops creates: 203.0.113.123."
    - "The external-dns Kubernetes deployment has not updated the Kubernetes cluster's API DNS entry to the correct IP address."
    - 'Unable to connect to the server: dial tcp 203.0.113.123:443: i/o timeout'
    - 'error listing nodes: Get "https://api.dev.example.com/api/v1/nodes": dial tcp 203.0.113.123:443: connect: connection refused'
  noMatch:
    - 'Pre-creating DNS record api.dev.example.com => 203.0.113.123'
