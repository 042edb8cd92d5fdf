slug: api-name-not-resolved
title: The API server's name does not resolve
errorMessage: unable to resolve Kubernetes cluster API URL dns
otherMessages:
  - 'Unable to connect to the server: dial tcp: lookup %s'
  - '/api/v1/nodes%sdial tcp: lookup'
  - '/api/v1/namespaces%sdial tcp: lookup'
  - '/apis/%sdial tcp: lookup'
  - '/api?timeout=%sdial tcp: lookup'
  - '/version?timeout=%sdial tcp: lookup'
unless:
  - .k8s.local on
  - '.k8s.local: no such host'
area: dns
role: symptom
symptomOf: [dns-placeholder]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
  - has not yet joined cluster
  - placeholder address that kops creates
documentation: >-
  DNS has no address for the API server. New records and new load balancers take a few minutes to resolve, and resolvers
  remember the miss for a while.
commonSituations:
  - The cluster was never built, or was deleted and its kubeconfig is still in use.
  - The zone is private, and this machine is outside the VPC.
  - The zone is not delegated from its parent domain.
solutions:
  - where: issue
    text: >-
      Run `dig +short <host>` for the host in the error. If only the zone's own name servers answer for it, fix the
      delegation or wait for caches.
  - products: [kops]
    versions: '>=1.22'
    text: If the cluster has been built, refresh the address with `kops export kubeconfig --name {cluster} --admin`.
    printedBy:
      - shell
  - where: issue
    products: [kops]
    versions: <1.22
    text: >-
      Before kOps 1.22, write the kubeconfig with `kops export kubecfg --name {cluster}`, adding `--admin` from 1.19 on.
    printedBy:
      - shell
  - where: ci
    products: [kops]
    text: Wait for the cluster with `kops validate cluster --wait 15m` before other steps use it.
needs: [commands]
links:
  - title: Testing your DNS set-up
    url: https://kops.sigs.k8s.io/getting_started/aws/#testing-your-dns-setup
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'unexpected error during validation: unable to resolve Kubernetes cluster API URL dns: lookup api.dev.example.com: no such host'
    - 'error listing nodes: Get "https://api-dev-1234.elb.us-east-1.amazonaws.com/api/v1/nodes": dial tcp: lookup api-dev-1234.elb.us-east-1.amazonaws.com on 127.0.0.53:53: no such host'
    - 'Unable to connect to the server: dial tcp: lookup api.dev.example.com on 192.0.2.1:53: no such host'
  noMatch:
    - 'Get "https://proxy.example.com/module": dial tcp: lookup proxy.example.com: no such host'
