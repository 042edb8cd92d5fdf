slug: hetzner-token-invalid
title: The Hetzner Cloud token is missing, invalid or read-only
errorMessage: HCLOUD_TOKEN is required
otherMessages:
  - unable to authenticate (unauthorized
  - (token_readonly
area: cloud
documentation: >-
  kOps needs a token of the cluster's project in `HCLOUD_TOKEN`. The object storage keys are separate from it.
solutions:
  - >-
    Create a Read & Write token under Security in the project's console, export it as `HCLOUD_TOKEN`, and test it with
    `hcloud server list`.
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
  - title: kOps on Hetzner
    url: https://kops.sigs.k8s.io/getting_started/hetzner/#environment-variables
filePath: upup/pkg/fi/cloudup/hetzner/cloud.go
examples:
  match:
    - 'Error: error initializing hetzner cloud: HCLOUD_TOKEN is required'
    - 'failed to get servers matching label selector: unable to authenticate (unauthorized)'
