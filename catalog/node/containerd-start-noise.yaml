slug: containerd-start-noise
title: containerd skipped a plugin that it does not need
errorMessage: skip loading plugin
otherMessages:
  - failed to load plugin io.containerd.snapshotter.v1.devmapper
  - 'could not use snapshotter %s in metadata plugin'
  - failed to initialize a tracing processor
  - failed to load cni during init, please check CRI plugin status
area: node
role: harmless
documentation: >-
  containerd tries every built-in plugin, and starts before any CNI is installed. Healthy nodes print these once.
examples:
  match:
    - 'level=info msg="skip loading plugin" error="devmapper not configured: skip plugin" id=io.containerd.snapshotter.v1.devmapper'
  noMatch:
    - 'level=warning msg="failed to load plugin" error="invalid plugin config" id=io.containerd.grpc.v1.cri'
