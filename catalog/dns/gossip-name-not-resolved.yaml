slug: gossip-name-not-resolved
title: The cluster's .k8s.local name does not resolve
errorMessage: 'lookup %s.k8s.local on %s: no such host'
otherMessages:
  - 'lookup %s.k8s.local: no such host'
  - 'lookup %s.k8s.local on %s: server misbehaving'
  - server can't find %s.k8s.local
area: dns
role: symptom
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
  - Successfully registered node
products: [kops]
documentation: >-
  These names exist only inside the cluster, where kOps writes them to `/etc/hosts`. From outside, the kubeconfig must
  hold the address of the API's load balancer.
commonSituations:
  - when:
      states:
        - --target=terraform
        - --target terraform
      lacks:
        - kops export
    text: You use Terraform, so kOps wrote the kubeconfig before the load balancer existed.
    printedBy:
      - shell
  - The kubeconfig was written before the load balancer existed, as happens with Terraform.
  - The cluster has no load balancer for its API.
  - On a node, protokube has not found the control plane, or the control plane is down.
solutions:
  - versions: '>=1.22'
    text: Once the load balancer exists, run `kops export kubeconfig --name {cluster} --admin`.
    printedBy:
      - shell
  - where: issue
    versions: <1.22
    text: >-
      Before kOps 1.22, run `kops export kubecfg --name {cluster}` once the load balancer exists, adding `--admin` from
      1.19 on.
    printedBy:
      - shell
  - where: issue
    text: >-
      On a node, run `grep k8s.local /etc/hosts`. If the name is missing from a gossip cluster, read `sudo journalctl -u
      protokube -n 50`.
  - where: ci
    text: If a node printed this, read its `protokube.log` in the artifacts of `kops toolbox dump`.
needs: [manifest]
links:
  - title: Gossip DNS
    url: https://kops.sigs.k8s.io/gossip/
examples:
  match:
    - 'error listing nodes: Get https://api.dev.k8s.local/api/v1/nodes: dial tcp: lookup api.dev.k8s.local on 192.0.2.1:53: no such host'
    - 'dial tcp: lookup api.internal.dev.k8s.local on 127.0.0.53:53: server misbehaving'
    - "** server can't find api.internal.dev.k8s.local: SERVFAIL"
