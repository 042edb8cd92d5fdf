slug: calico-unauthorized
title: The API server rejects Calico's credentials
errorMessage: 'connection is unauthorized: Unauthorized'
otherMessages:
  - 'ClusterInformation: connection is unauthorized'
  - connection is unauthorized:%sis forbidden
area: networking
documentation: >-
  Calico's CNI plugin calls the API server with a service account token that calico-node writes to
  `/etc/cni/net.d/calico-kubeconfig`. While that token is refused, pods can be neither created nor removed on the node.
commonSituations:
  - The token has expired and was not refreshed, or the node's clock is wrong.
  - The service account issuer or its signing key changed.
  - "Where the message says `forbidden`: Calico's ClusterRole belongs to another version than its image."
solutions:
  - where: issue
    text: 'Have a new token written: `kubectl -n kube-system rollout restart daemonset calico-node`.'
    warning: Pod traffic can pause briefly on each node in turn.
  - products: [kops]
    text: >-
      If it says `forbidden`, remove `spec.networking.calico.version` from the cluster spec, so that image and roles
      match.
    applies: update
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, search
      `cluster-info/kube-system/calico-node-*/calico-node.log` for `token`.
needs: [manifest]
links:
  - title: Changing the service account issuer
    url: https://kops.sigs.k8s.io/operations/service_account_issuer_migration/
examples:
  match:
    - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
