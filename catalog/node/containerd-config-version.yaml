slug: containerd-config-version
title: containerd's configuration is written for another version of containerd
errorMessage: config version equal to or less than
otherMessages:
  - invalid disabled plugin URI
  - invalid required plugin URI
  - 'failed to load plugin%sinvalid cri image config'
  - 'failed to load plugin%sinvalid plugin config'
area: node
symptomOf: [containerd-config-invalid, runtime-handler-missing]
deterministic: true
documentation: >-
  containerd 1.x does not read configuration version 3, and 2.x rejects some older settings. It exits, or starts without
  the plugin that the kubelet needs.
solutions:
  - products: [kops]
    text: >-
      Remove `spec.containerd.version` and `configOverride` to return to a tested pair, or correct the setting that the
      line names in `configAdditions`.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Compare `/etc/containerd/config.toml` with the output of `containerd config default`.
needs: [manifest]
examples:
  match:
    - 'containerd: expected containerd config version equal to or less than `2`, got `3`'
  noMatch:
    - 'level=warning msg="Configuration migrated from version 2, use `containerd config migrate` to avoid migration"'
