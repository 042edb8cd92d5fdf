slug: digitalocean-single-region
title: A cluster on DigitalOcean can use only one region
errorMessage: digitalocean cloud provider currently only supports 1 region
otherMessages:
  - digitalocean cloud provider currently supports one region only
area: cloud
deterministic: true
products: [kops]
documentation: DigitalOcean has no zones within a region, so `--zones` takes a single region.
solutions:
  - >-
    Pass one, as in `--zones nyc3`. For three control-plane machines in it, add `--control-plane-count 3`
    (`--master-count` in older releases).
links:
  - title: kOps on DigitalOcean
    url: https://kops.sigs.k8s.io/getting_started/digitalocean/#creating-a-multi-master-ha-cluster
filePath: upup/pkg/fi/cloudup/new_cluster.go
examples:
  match:
    - 'Error: digitalocean cloud provider currently supports one region only.'
