slug: digitalocean-droplet-not-created
title: DigitalOcean could not create a droplet
errorMessage: error creating droplet with name
otherMessages:
  - You specified an invalid image for Droplet creation
area: cloud
role: symptom
documentation: The API refused the request. Its answer, where kOps prints it, follows the status code.
commonSituations:
  - The image has been withdrawn; an older kOps defaults to an older image.
  - The size is not offered in the region, or the account is at its limit.
solutions:
  - >-
    Check the image against `doctl compute image list-distribution`, and set a current one with `--image` or with `kops
    edit instancegroup <group> --name {cluster}`.
  - Check the size with `doctl compute size list` and the limit with `doctl account get`.
needs: [manifest]
filePath: upup/pkg/fi/cloudup/dotasks/droplet.go
examples:
  match:
    - 'error creating droplet with name "nodes-sfo3.demo.k8s.local": POST https://api.digitalocean.com/v2/droplets: 422 (request "0a1b") You specified an invalid image for Droplet creation.'
