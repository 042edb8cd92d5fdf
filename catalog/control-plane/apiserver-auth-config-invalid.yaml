slug: apiserver-auth-config-invalid
title: The API server cannot load its authentication or authorization settings
errorMessage: 'invalid authentication configuration: '
otherMessages:
  - failed to load authentication configuration from file
  - failed to read authentication config file
  - authentication-config file and oidc-* flags are mutually exclusive
  - failed to read plugin config
  - unable to read admission control configuration from
  - initializing audit webhook
area: control-plane
documentation: A file that one of its flags names is missing or invalid, so the API server exits as it starts.
solutions:
  - products: [kops]
    text: >-
      Correct the file in `spec.fileAssets`. Its `roles` must include the control plane, and its `path` must be in a
      folder that the pod mounts, such as `/srv/kubernetes/kube-apiserver/`.
    applies: rolling-update
  - products: [kubeadm]
    text: Correct the file, and check that `apiServer.extraVolumes` mounts it into the pod.
needs: [manifest]
examples:
  match:
    - '"command failed" err="failed to load authentication configuration from file \"/etc/authn.yaml\": open /etc/authn.yaml: no such file or directory"'
  noMatch:
    - 'FLAG: --authentication-config=""'
