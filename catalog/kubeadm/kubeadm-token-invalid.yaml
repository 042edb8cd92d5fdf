slug: kubeadm-token-invalid
title: The cluster does not recognise the join token
errorMessage: is invalid for this cluster or it has expired
otherMessages:
  - could not find a JWS signature in the cluster-info ConfigMap
  - does not yet contain a JWS signature for token ID
  - there is no JWS signed token in the cluster-info ConfigMap
  - token id %q is invalid for this cluster
area: kubeadm
transient: true
recoveredBy:
  - This node has joined the cluster
documentation: >-
  For each valid token, the controller manager adds a signature to the `cluster-info` ConfigMap. The joining node found
  none for its token.
commonSituations:
  - The token has expired; by default it lasts 24 hours.
  - kube-controller-manager is down, or its `bootstrapsigner` controller is off or lacks permissions.
solutions:
  - >-
    On a control-plane node, run `sudo kubeadm token create --print-join-command`, and use the command that it prints.
  - where: issue
    text: >-
      If a new token fails too, look for `jws-kubeconfig-` keys in `kubectl -n kube-public get configmap cluster-info -o
      yaml`. If there are none, read `kubectl -n kube-system logs -l component=kube-controller-manager --tail=100`.
links:
  - title: Bootstrap tokens
    url: https://kubernetes.io/docs/reference/access-authn-authz/bootstrap-tokens/
examples:
  match:
    - '[discovery] Failed to connect to API Server "192.0.2.10:6443": token id "a1b2c3" is invalid for this cluster or it has expired.'
    - 'error execution phase preflight: couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "a1b2c3"'
