slug: kops-controller-gossip-pending
title: A worker has not learnt the address of the control plane
errorMessage: 'lookup kops-controller.internal.%s.k8s.local on %s: no such host'
otherMessages:
  - 'lookup kops-controller.internal.%s.k8s.local on %s: server misbehaving'
area: kops-controller
role: symptom
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
products: [kops]
documentation: >-
  No DNS server knows a `.k8s.local` name. In a gossip cluster, protokube hears the address from the control plane and
  writes it to `/etc/hosts`, so a few minutes of this in a new cluster are normal.
commonSituations:
  - The control plane has not started, so dns-controller has not announced the name.
  - protokube on the worker is not running, or cannot list the cluster's machines.
  - A firewall between the machines blocks the gossip ports, 3998 to 4000.
solutions:
  - where: issue
    text: On the worker, run `sudo journalctl -u protokube -n 50`.
  - where: issue
    text: >-
      Run `kubectl -n kube-system logs -l k8s-app=dns-controller --tail=100`. If the API does not answer, repair the
      control plane first.
  - where: ci
    text: Read the worker's `protokube.log` in the artifacts of `kops toolbox dump`.
needs: [manifest]
links:
  - title: Gossip DNS
    url: https://kops.sigs.k8s.io/gossip/
examples:
  match:
    - 'failed to get node config from server: Post "https://kops-controller.internal.dev.k8s.local:3988/bootstrap": dial tcp: lookup kops-controller.internal.dev.k8s.local on 127.0.0.53:53: server misbehaving'
