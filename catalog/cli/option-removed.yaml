slug: option-removed
title: kOps no longer has this target or phase
errorMessage: 'unsupported target type "cloudformation"'
otherMessages:
  - 'invalid target: "cloudformation"'
  - 'unknown phase "assets"'
area: cli
deterministic: true
products: [kops]
documentation: The `assets` phase was removed in kOps 1.22, and the CloudFormation target in 1.26.
solutions:
  - >-
    For the phase, run `kops get assets --copy` instead. For CloudFormation, move to the `direct` or the `terraform`
    target.
examples:
  match:
    - 'Error: unknown phase "assets", available phases: cluster,network,security'
  noMatch:
    - 'Error: unknown phase "netwrok", available phases: cluster,network,security'
