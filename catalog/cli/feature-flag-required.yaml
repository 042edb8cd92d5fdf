slug: feature-flag-required
title: That feature has to be turned on with a kOps feature flag
errorMessage: and is feature-gated
otherMessages:
  - is current feature gated
  - message: requires the %q feature flag to be enabled
    captures: [flag]
  - feature flag to enable the terraform target
  - is an experimental feature; set `export KOPS_FEATURE_FLAGS
  - is experimental feature; set `export KOPS_FEATURE_FLAGS
area: cli
distinguishedBy: [flag]
deterministic: true
products: [kops]
documentation: Alpha clouds and experimental features stay off unless `KOPS_FEATURE_FLAGS` names them.
solutions:
  - >-
    Run `export KOPS_FEATURE_FLAGS=NAME` with the flag from the message, in every shell or step that runs kOps. Separate
    several flags with commas, since a second `export` replaces the first.
links:
  - title: Experimental features
    url: https://kops.sigs.k8s.io/advanced/experimental/
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'Scaleway support is currently alpha, and is feature-gated.  export KOPS_FEATURE_FLAGS=Scaleway'
    - 'Error: apiserver nodes requires the APIServerNodes feature flag to be enabled'
