slug: node-of-another-cluster
title: kops-controller takes a joining machine for another cluster's
errorMessage: 'clusterName does not match expected: got'
otherMessages:
  - 'projectID does not match expected: got'
  - 'verify err: %sincorrect account'
  - 'verify err: %sinstance was in zone %q, expected region'
  - does not match verifier resource group
  - does not match verifier subscription
  - could not determine cluster for instance
  - could not determine ownership for instance
area: kops-controller
products: [kops]
documentation: The machine's account, project, region or metadata is not this cluster's, so it gets no certificates.
solutions:
  - >-
    Check that the machine was started by one of this cluster's instance groups, and that nothing has changed its
    metadata. A leftover machine of a deleted cluster does no harm.
examples:
  match:
    - 'bootstrap 10.0.0.9:41200 verify err: clusterName does not match expected: got "old.k8s.local", want "new.k8s.local"'
  noMatch:
    - 'bootstrap 10.0.0.9:41200 worker-1 success'
