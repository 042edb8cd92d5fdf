slug: digitalocean-size-unavailable
title: DigitalOcean does not offer this droplet size in this region
errorMessage: Size is not available in this region
otherMessages:
  - You specified an invalid size for Droplet creation
area: cloud
documentation: Sizes differ between regions, and one can be withdrawn from a region when it runs short.
solutions:
  - Run `doctl compute size list --output json`, which lists each size's regions.
  - >-
    Choose one with `--control-plane-size` and `--node-size`, or set `machineType` with `kops edit instancegroup <group>
    --name {cluster}`. A new cluster can also use another region in `--zones`.
links:
  - title: kOps on DigitalOcean
    url: https://kops.sigs.k8s.io/getting_started/digitalocean/
examples:
  match:
    - 'error creating droplet with name "nodes-sfo3.demo.k8s.local": POST https://api.digitalocean.com/v2/droplets: 422 (request "0a1b") Size is not available in this region.'
