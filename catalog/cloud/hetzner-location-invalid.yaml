slug: hetzner-location-invalid
title: The zones given are not ones that kOps can use on Hetzner
errorMessage: hetzner cloud provider currently supports only one zone
otherMessages:
  - for hetzner cloud, known zones are
area: cloud
deterministic: true
products: [kops]
documentation: >-
  A zone on Hetzner is a location, such as `fsn1`, not a data centre, such as `fsn1-dc14`. `--zones` takes exactly one.
solutions:
  - >-
    Pass one of `fsn1`, `nbg1`, `hel1`, `ash` and `hil`, as in `--zones fsn1`. kOps does not support Hetzner's other
    locations, such as `sin`.
needs: [commands]
links:
  - title: kOps on Hetzner
    url: https://kops.sigs.k8s.io/getting_started/hetzner/
filePath: upup/pkg/fi/cloudup/new_cluster.go
examples:
  match:
    - 'Error: hetzner cloud provider currently supports only one zone (location)'
