slug: containerd-config-invalid
title: containerd rejects its configuration
errorMessage: 'containerd: failed to load TOML'
otherMessages:
  - failed to load plugin%sio.containerd.grpc.v1.cri
  - '`mirrors` cannot be set when `config_path` is provided'
area: nodeup
deterministic: true
documentation: containerd exits, or starts without its CRI plugin, so the kubelet cannot run any pod.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.containerd.configOverride
    text: Your manifest sets `containerd.configOverride`, which replaces the configuration that kOps would write.
  - products: [kops]
    versions: '>=1.36'
    when:
      manifestSets:
        - spec.containerd.configAdditions
    text: >-
      Your manifest sets `containerd.configAdditions`, and from kOps 1.36 its keys must follow version 3 of containerd's
      format.
  - The configuration has a syntax error, or is written for another major version of containerd.
  - Registry mirrors are set both inline and through `config_path`.
solutions:
  - where: issue
    text: >-
      On the machine, run `sudo containerd config dump` and `sudo journalctl -u containerd -n 50` to find the setting.
  - products: [kops]
    text: >-
      Correct or remove `spec.containerd.configOverride` and `configAdditions`. Only machines launched afterwards get
      the change.
    applies: update
  - where: ci
    text: Compare the configuration with the output of `containerd config default` for the same version.
needs: [manifest]
links:
  - title: containerd settings in kOps
    url: https://kops.sigs.k8s.io/cluster_spec/#containerd
examples:
  match:
    - 'containerd: failed to load TOML: /etc/containerd/config.toml: (12, 3): unexpected token'
    - 'level=warning msg="failed to load plugin" error="invalid plugin config" id=io.containerd.grpc.v1.cri type=io.containerd.grpc.v1'
