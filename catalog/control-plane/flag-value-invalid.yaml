slug: flag-value-invalid
title: A Kubernetes component rejects the value of a flag
errorMessage: 'authorization-mode %q is not a valid mode'
otherMessages:
  - is not in the list of known controllers
  - unknown api groups
  - "Cipher suite %s not supported or doesn't exist"
  - unknown tls version
  - service-account-issuer is a required flag
  - oidc-issuer-url and oidc-client-id must be specified together
  - service-account-jwks-uri requires https scheme
  - "service-account-issuer%scontained a ':' but was not a valid URL"
area: control-plane
deterministic: true
documentation: The component checks its flags as it starts and exits on a bad one, so it restarts for ever.
solutions:
  - products: [kops]
    text: >-
      Correct the matching field in `spec.kubeAPIServer`, `spec.kubeControllerManager` or `spec.kubelet`. kOps passes
      most values on unchecked.
    applies: rolling-update
  - products: [kubeadm]
    text: Correct the flag in the component's file in `/etc/kubernetes/manifests`, and in the kubeadm configuration.
needs: [kubernetes-version]
examples:
  match:
    - 'E0301 10:00:00.000000 11 run.go:72] "command failed" err="authorization-mode \"Rbac\" is not a valid mode"'
  noMatch:
    - 'FLAG: --authorization-mode="[Node,RBAC]"'
