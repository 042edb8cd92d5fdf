slug: linode-token-missing
title: The Linode token is not set
errorMessage: LINODE_TOKEN is required
area: cloud
documentation: >-
  kOps reads the token for Akamai's Linode API from `LINODE_TOKEN` only, not from the Linode CLI's configuration.
solutions:
  - Export a personal access token with read and write access as `LINODE_TOKEN`.
  - where: ci
    text: Pass the secret in the step's `env`. Pull requests from forks get no secrets.
filePath: upup/pkg/fi/cloudup/linode/cloud.go
examples:
  match:
    - 'Error: error initializing Akamai (Linode) cloud: LINODE_TOKEN is required'
