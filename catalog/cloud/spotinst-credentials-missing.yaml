slug: spotinst-credentials-missing
title: No Spot credentials were found
errorMessage: 'spotinst: unable to load credentials'
otherMessages:
  - 'spotinst: no valid credentials providers'
  - 'spotinst: no valid token found'
area: cloud
products: [kops]
documentation: >-
  With the `Spotinst` feature flag on, kOps manages instance groups through Spot, which needs a token of its own.
solutions:
  - Export `SPOTINST_TOKEN` and `SPOTINST_ACCOUNT`, or run `spotctl configure`.
  - If the cluster does not use Spot, remove `Spotinst` from `KOPS_FEATURE_FLAGS`.
links:
  - title: Getting started with Spot Ocean
    url: https://kops.sigs.k8s.io/getting_started/spot-ocean/#setup-your-environment
examples:
  match:
    - 'error initializing Spotinst cloud: spotinst: unable to load credentials: spotinst: no valid credentials providers in chain'
