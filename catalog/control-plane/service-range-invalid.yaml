slug: service-range-invalid
title: The API server cannot use the range of service addresses
errorMessage: 'service IP family %q must match public address family'
otherMessages:
  - specified --service-cluster-ip-range is too large
  - error determining service IP ranges
area: control-plane
deterministic: true
documentation: The range is too large or too small, or is of another IP family than the API server's own address.
solutions:
  - text: Correct the range (in kOps, `spec.serviceClusterIPRange`), or the address that the API server advertises.
    warning: Changing the range of a running cluster breaks its existing Services.
examples:
  match:
    - '"command failed" err="service IP family \"fd00:5e4f:ce::/108\" must match public address family \"10.0.0.4\""'
  noMatch:
    - 'Setting service IP to "100.64.0.1" (read-write).'
