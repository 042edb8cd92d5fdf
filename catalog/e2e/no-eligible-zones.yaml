slug: no-eligible-zones
title: kubetest2-kops found no region with enough suitable zones
errorMessage: region found with enough zones
otherMessages:
  - no eligible region found with
  - DO only works with 1 zone
area: e2e
products: [kops]
documentation: >-
  The deployer picks zones at random from its own list, and no region there has as many as the job needs, with the
  machine types that it asks for.
solutions:
  - >-
    Name the zones yourself, with `--zones` in `--create-args`, or lower `--control-plane-count` or choose a more common
    machine type.
needs: [commands]
filePath: tests/e2e/kubetest2-kops/aws/zones.go
examples:
  match:
    - 'Error: No eligible AWS region found with enough zones'
