slug: image-not-found
title: The registry does not have the image that a pod asks for
errorMessage: Failed to pull image %q%scode = NotFound
captures: [image, _]
otherMessages:
  - 'Failed to pull image %q%s: not found'
  - Failed to pull image %q%smanifest unknown
  - message: Failed to pull image %q%smanifest for %s not found
    captures: [image, _, _]
  - Failed to pull image %q%sno match for platform
  - Failed to pull image %q%sno matching manifest for
area: addons
distinguishedBy: [image]
documentation: The registry answered, but has no {image} for this node's platform.
commonSituations:
  - The tag is mistyped or was never published.
  - A mirror lacks the images of the new version, or the name still points at the frozen `k8s.gcr.io`.
  - The image is built for amd64 only and the node is arm64.
solutions:
  - 'See whether it exists, and for which platforms: `docker manifest inspect {image}`.'
  - products: [kops]
    text: >-
      Look for an `image` or `version` override in the cluster spec. With `spec.assets.containerRegistry`, run `kops get
      assets --name {cluster} --copy`.
links:
  - title: Local asset repositories
    url: https://kops.sigs.k8s.io/operations/asset-repository/#copying-assets-into-repositories
examples:
  match:
    - 'Failed to pull image "registry.example.com/kube-proxy:v1.30.99": rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/kube-proxy:v1.30.99": not found'
    - 'Failed to pull image "example/app:9": rpc error: code = Unknown desc = Error response from daemon: manifest for example/app:9 not found'
