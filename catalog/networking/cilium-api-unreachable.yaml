slug: cilium-api-unreachable
title: Cilium cannot reach the API server
errorMessage: Unable to contact k8s api-server
area: networking
transient: true
documentation: >-
  Cilium starts before Services work, so it usually calls the API server at a fixed name or address. On kOps that name
  is `api.internal.{cluster}`.
commonSituations:
  - products: [kops]
    text: >-
      On a gossip cluster (`.k8s.local`), Cilium's pods keep the control plane's old addresses after a rolling update.
  - products: [kops]
    text: The internal name has no record yet, or still has the placeholder address.
  - products: [eks, kubeadm]
    text: Cilium replaces kube-proxy, but `k8sServiceHost` and `k8sServicePort` are not set.
solutions:
  - where: issue
    products: [kops]
    text: Compare the address in the error with `getent hosts api.internal.{cluster}` on that node.
  - where: issue
    products: [kops]
    text: >-
      If Cilium's is out of date, run `kubectl -n kube-system rollout restart daemonset/cilium
      deployment/cilium-operator`.
    warning: New pods wait while the agent on their node restarts.
  - where: ci
    products: [kops]
    text: >-
      In the artifacts of `kops toolbox dump`, compare the address in the error with the node's `etchosts` and the
      control plane's addresses.
  - products: [eks, kubeadm]
    text: Set the Helm values `k8sServiceHost` and `k8sServicePort` to the API server's real address.
needs: [manifest]
links:
  - title: Cilium on kOps
    url: https://kops.sigs.k8s.io/networking/cilium/
examples:
  match:
    - 'level=error msg="Unable to contact k8s api-server" error="Get \"https://api.internal.demo.k8s.local:443/api/v1/namespaces/kube-system\": dial tcp 172.20.41.7:443: i/o timeout" subsys=k8s-client'
