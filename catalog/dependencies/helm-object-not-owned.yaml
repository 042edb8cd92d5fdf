slug: helm-object-not-owned
title: The Helm chart holds an object that something else already installed
errorMessage: exists and cannot be imported into the current release
area: dependencies
documentation: Helm will not take over an object that lacks this release's label and annotations.
solutions:
  - >-
    Find what installed the object that the error names. Keep one of the two installations, or turn that part of the
    chart off.
  - products: [kops]
    text: >-
      If kOps manages it as an addon, turn the addon off in the cluster spec first, or kOps will apply its own again.
examples:
  match:
    - 'Error: INSTALLATION FAILED: Unable to continue with install: ServiceAccount "widget" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata'
  noMatch:
    - 'serviceaccount/widget unchanged'
