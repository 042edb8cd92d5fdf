slug: gce-machine-or-image-not-found
title: Google Cloud does not have the requested machine type or image
errorMessage: Machine type with name '%s' does not exist in zone
otherMessages:
  - "googleapi: Error 404: The resource 'projects/%s/global/images/%s' was not found"
  - The referenced image resource cannot be found
area: cloud
documentation: >-
  Machine types differ from zone to zone, and old images are withdrawn. kOps takes an image as `<project>/<name>`.
solutions:
  - >-
    See what exists with `gcloud compute machine-types list --zones <zone>` and `gcloud compute images list`.
  - text: Set `machineType` or `image` with `kops edit instancegroup <group> --name {cluster}`.
    applies: update
links:
  - title: Images
    url: https://kops.sigs.k8s.io/operations/images/
examples:
  match:
    - "googleapi: Error 400: Invalid value for field 'resource.properties.machineType': 't2a-standard-2'. Machine type with name 't2a-standard-2' does not exist in zone 'us-west1-a'., invalid"
