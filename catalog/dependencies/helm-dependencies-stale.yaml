slug: helm-dependencies-stale
title: "The chart's dependencies are missing or stale: run `helm dependency update`"
errorMessage: found in Chart.yaml, but missing in charts/ directory
otherMessages:
  - is out of sync with the dependencies file
area: dependencies
deterministic: true
documentation: '`Chart.yaml` lists dependencies that `charts/` or `Chart.lock` does not match.'
solutions:
  - >-
    Run `helm dependency update` and commit `Chart.lock`. In CI, run `helm dependency build` before using the chart.
examples:
  match:
    - 'Error: the lock file (Chart.lock) is out of sync with the dependencies file (Chart.yaml). Please update the dependencies'
  noMatch:
    - 'Saving 2 charts'
