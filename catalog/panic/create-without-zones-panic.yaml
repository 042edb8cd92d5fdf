slug: create-without-zones-panic
title: Creating an AWS cluster without --zones crashes kOps
errorMessage: 'panic: runtime error: index out of range [0] with length 0'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
versions: '>=1.25.0 <1.25.1'
when:
  shows:
    - cloudup.NewCluster(
bug:
  introducedIn: '1.25'
  fixedIn: [1.25.1, 1.26.0-alpha.2]
  pullRequests: [14343]
documentation: kOps took the region from the first zone before it checked that there is one.
solutions:
  - Add `--zones`, such as `--zones us-east-1a`. Later releases need it too, and say so.
examples:
  match:
    - 'panic: runtime error: index out of range [0] with length 0'
  noMatch:
    - 'panic: runtime error: index out of range [3] with length 3'
