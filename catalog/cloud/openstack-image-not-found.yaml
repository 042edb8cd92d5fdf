slug: openstack-image-not-found
title: The image's name does not match exactly one OpenStack image
errorMessage: no image found with name %s
captures: [image]
otherMessages:
  - multiple images found with name %s
area: cloud
distinguishedBy: [image]
products: [kops]
documentation: kOps looks {image} up in Glance by its exact name, and uploads no images itself.
solutions:
  - >-
    Choose a unique name from `openstack image list`, and pass it with `--image` or set `image` with `kops edit
    instancegroup <group> --name {cluster}`.
filePath: upup/pkg/fi/cloudup/openstack/image.go
examples:
  match:
    - 'failed to find image ubuntu-24.04: no image found with name ubuntu-24.04'
