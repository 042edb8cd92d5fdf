slug: image-not-in-registry
title: containerd cannot find an image in its registry
errorMessage: 'failed to pull and unpack image %q%s: not found'
captures: [image, _]
distinguishedBy: [image]
unless:
  - Failed to pull image
area: node
documentation: >-
  The registry has no `{image}`, or none for this machine's architecture. Some Kubernetes tests ask for a missing image
  on purpose.
solutions:
  - Check the name and the tag. If a mirror is configured, check that this image has been copied to it.
  - products: [kops]
    text: With `spec.assets.containerRegistry`, run `kops get assets --copy` after each upgrade.
examples:
  match:
    - 'level=error msg="PullImage failed" error="rpc error: code = NotFound desc = failed to pull and unpack image \"registry.example.com/kube-proxy:v1.99.0\": failed to resolve reference: registry.example.com/kube-proxy:v1.99.0: not found"'
  noMatch:
    - 'level=info msg="Pulled image \"registry.example.com/kube-proxy:v1.33.0\""'
