slug: kubectl-version-notice
title: kubectl commented on its version output
errorMessage: This version information is deprecated and will be replaced
otherMessages:
  - Flag --short has been deprecated
  - exceeds the supported minor version skew of
area: cli
role: harmless
documentation: '`kubectl version` prints these beside its answer. They are not errors.'
examples:
  match:
    - 'Flag --short has been deprecated, and will be removed in the future. The --short output will become the default.'
