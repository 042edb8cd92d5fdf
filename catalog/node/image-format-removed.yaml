slug: image-format-removed
title: containerd no longer pulls images in this old format
errorMessage: is no longer supported since containerd v2.1, please rebuild the image
otherMessages:
  - Pulling Schema 1 images have been deprecated and disabled by default
area: node
documentation: The image has a Docker schema 1 manifest, which containerd 2 does not accept.
solutions:
  - Use a newer tag, or build and push the image again with a current tool.
examples:
  match:
    - 'media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1, please rebuild the image as "application/vnd.oci.image.manifest.v1+json"'
  noMatch:
    - 'level=info msg="starting containerd" version=v2.1.4'
