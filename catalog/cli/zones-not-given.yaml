slug: zones-not-given
title: The command lacks the zones or the cloud
errorMessage: must specify at least one zone for the cluster
otherMessages:
  - must specify --zones or --cloud
  - unable to infer cloud provider from zones
  - unable to infer CloudProvider from Zones
  - pass in the cloud provider explicitly using --cloud
  - must configure at least one subnet (use --zones)
area: cli
deterministic: true
products: [kops]
documentation: >-
  `kops create cluster` needs at least one zone, and works out the cloud from the zone's name only if it recognises it.
commonSituations:
  - '`--zones` was given a region (`us-east-1`) rather than a zone (`us-east-1a`), or an empty variable.'
  - The zone is newer than this kOps.
  - A missing backslash ended the command early.
solutions:
  - Pass both, as in `--cloud aws --zones us-east-1a`.
needs: [commands]
filePath: upup/pkg/fi/cloudup/new_cluster.go
examples:
  match:
    - 'Error: must specify at least one zone for the cluster (use --zones)'
    - 'unable to infer CloudProvider from Zones (is there a typo in --zones?)'
