slug: runtime-handler-missing
title: containerd does not have the runtime that a pod asks for
errorMessage: 'no runtime for %q is configured'
captures: [runtime]
otherMessages:
  - no corresponding runtime configured in `containerd.runtimes`
  - 'runtime %q binary not installed'
  - 'exec: "runc": executable file not found'
  - 'nvidia-container-runtime: no such file or directory'
unless:
  - non-existent
  - nonexistent
area: node
documentation: >-
  A RuntimeClass or containerd's default names a runtime that is not in its configuration, or whose program is not
  installed. Some Kubernetes tests ask for one on purpose.
solutions:
  - Install the runtime and add it to containerd's configuration, or keep such pods on the nodes that have it.
  - products: [kops]
    text: >-
      For GPUs, set `spec.containerd.nvidiaGPU.enabled`. If `configOverride` is set, it must define the runtime itself.
    applies: rolling-update
examples:
  match:
    - 'failed to get sandbox runtime: no runtime for "nvidia" is configured'
  noMatch:
    - 'failed to get sandbox runtime: no runtime for "runtimeclass-1234-non-existent" is configured'
