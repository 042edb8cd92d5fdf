slug: helm-chart-not-found
title: Helm cannot find the chart or its version
errorMessage: "not found in %s index. (try 'helm repo update')"
otherMessages:
  - 'chart %q version %q not found in %s repository'
  - 'chart %q not found in %s repository'
  - no chart version found for
  - 'is not a valid chart repository or cannot be reached: failed to fetch %s : 404'
  - can't get a valid version for
area: dependencies
documentation: The repository's index does not list that chart or version, or the repository has moved.
solutions:
  - >-
    Run `helm repo update`, then `helm search repo CHART --versions`, and use a version that it lists. Many charts have
    moved to `oci://` addresses.
examples:
  match:
    - 'Error: INSTALLATION FAILED: chart "widget" matching 9.9.9 not found in shop index. (try ''helm repo update''): no chart version found for widget-9.9.9'
  noMatch:
    - 'Update Complete. Happy Helming!'
