slug: registry-image-not-found
title: The registry has no such image or tag
errorMessage: 'manifest for %s not found: manifest unknown'
otherMessages:
  - 'failed to resolve source metadata for %s: not found'
  - 'Error response from daemon: failed to resolve reference %q: %s: not found'
  - 'Error response from daemon: manifest unknown'
  - 'MANIFEST_UNKNOWN: '
  - 'no matching manifest for %s in the manifest list entries'
  - 'failed to resolve source metadata for %s: no match for platform in manifest'
unless:
  - Failed to pull image
area: dependencies
documentation: The registry answered, and has nothing under that name and tag for this platform.
commonSituations:
  - The tag is misspelt, has been removed, or is pushed by a job that has not run yet.
  - The image is not built for this machine's architecture.
solutions:
  - >-
    Check the name, the tag and its platforms with `docker buildx imagetools inspect IMAGE`, and use one that exists.
examples:
  match:
    - 'Error response from daemon: manifest for widget:9.9 not found: manifest unknown: manifest unknown'
    - 'ERROR: failed to solve: widget:9.9: failed to resolve source metadata for registry.example.com/widget:9.9: registry.example.com/widget:9.9: not found'
  noMatch:
    - '#3 [internal] load metadata for registry.example.com/widget:1.0'
