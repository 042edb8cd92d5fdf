slug: container-already-gone
title: The runtime was asked about a container that had already gone
errorMessage: 'an error occurred when try to find container %q: not found'
otherMessages:
  - 'an error occurred when try to find sandbox%snot found'
  - 'ExecSync cmd from runtime service failed%scontainer is in CONTAINER_EXITED state'
  - 'failed to exec in container: container is in CONTAINER_EXITED state'
  - cleaning up after shim disconnected
  - 'RemoveStaleState: removing container'
area: node
role: harmless
documentation: >-
  The kubelet and containerd race to clean up after each container that ends. Every healthy node prints these.
examples:
  match:
    - '"ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = an error occurred when try to find container \"0abc\": not found"'
  noMatch:
    - 'failed to pull and unpack image "registry.example.com/widget:9": not found'
