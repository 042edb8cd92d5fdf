slug: kops-notice
title: kOps printed a notice and carried on
errorMessage: Unknown FeatureFlag %q
otherMessages:
  - Using base url from KOPS_BASE_URL env var
  - Using base url from env var
  - unexpected type for object metadata
  - in the same AZs; redundancy will be reduced
  - Gossip is deprecated, using None DNS instead
  - Kubelet anonymousAuth is currently turned on
  - failed to digest image %q
unless:
  - 'Error:'
area: cli
role: harmless
products: [kops]
documentation: These warnings are about kOps's settings or its own bookkeeping. None of them stops the command.
examples:
  match:
    - 'I0301 10:00:00.000000 4100 featureflag.go:167] Unknown FeatureFlag "SpecOverrideFlag"'
    - 'W0301 10:00:00.000000 4100 yaml.go:81] unexpected type for object metadata: <nil>'
