slug: drain-flag-not-defined
title: This build of kOps cannot drain nodes
errorMessage: 'for command cordon: flag accessed but not defined'
otherMessages:
  - 'flag accessed but not defined: selector'
area: rolling-update
products: [kops]
fixedIn: 1.9.0
documentation: >-
  Development builds from early 2018 called kubectl's drain code without a flag that it reads. The cluster and its spec
  are not at fault.
solutions:
  - Use a released kOps, then run the rolling update again.
examples:
  match:
    - 'error accessing flag selector for command cordon: flag accessed but not defined: selector'
