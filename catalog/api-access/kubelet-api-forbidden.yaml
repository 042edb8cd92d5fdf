slug: kubelet-api-forbidden
title: The API server is not allowed to call the kubelet
errorMessage: Forbidden (user=kubelet-api, verb=
area: api-access
products: [kops]
documentation: >-
  `kubectl logs` and `exec` go through the API server, which calls the kubelet as `kubelet-api`. With
  `spec.kubelet.authorizationMode: Webhook`, that user needs the role `system:kubelet-api-admin`.
solutions:
  - Look for kOps' binding with `kubectl get clusterrolebinding kops:system:kubelet-api-admin`.
  - >-
    If there is none, run `kubectl create clusterrolebinding kops:system:kubelet-api-admin --clusterrole
    system:kubelet-api-admin --user kubelet-api`.
examples:
  match:
    - 'Error from server (Forbidden): Forbidden (user=kubelet-api, verb=get, resource=nodes, subresource=proxy) ( pods/log web)'
