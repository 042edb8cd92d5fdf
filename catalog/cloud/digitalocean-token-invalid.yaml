slug: digitalocean-token-invalid
title: The DigitalOcean token is missing, invalid or too narrow
errorMessage: DIGITALOCEAN_ACCESS_TOKEN is required
otherMessages:
  - api.digitalocean.com%sUnable to authenticate you
  - api.digitalocean.com%sYou are not authorized to perform this operation
area: cloud
documentation: >-
  kOps needs an API token with write access in `DIGITALOCEAN_ACCESS_TOKEN`. The Spaces keys for the state store are
  separate from it.
solutions:
  - >-
    Export a token that has not expired as `DIGITALOCEAN_ACCESS_TOKEN`, and test it with `doctl account get`.
  - where: ci
    text: Pass the secret in the step's `env`. Pull requests from forks get no secrets.
    printedBy:
      - shell
  - products: [kops]
    text: The machines and addons keep the token of the last update, so export the new one for another.
    applies: rolling-update
    printedBy:
      - machine
      - pod
links:
  - title: kOps on DigitalOcean
    url: https://kops.sigs.k8s.io/getting_started/digitalocean/#environment-variables
filePath: upup/pkg/fi/cloudup/do/cloud.go
examples:
  match:
    - 'error initializing digitalocean cloud: DIGITALOCEAN_ACCESS_TOKEN is required'
    - 'GET https://api.digitalocean.com/v2/volumes?region=nyc3: 401 (request "0a1b") Unable to authenticate you'
