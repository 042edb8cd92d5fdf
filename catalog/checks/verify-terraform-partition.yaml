slug: verify-terraform-partition
title: An ARN in the expected Terraform does not use the cluster's partition
errorMessage: 'ARN reference uses hardcoded partition in %s'
captures: [folder]
otherMessages:
  - 'ARN reference is missing partition in %s'
area: checks
deterministic: true
documentation: >-
  The tests run in the partition `aws-test`, so `arn:aws:` or `arn::` shows an ARN that would break in China or
  GovCloud.
solutions:
  - >-
    Build the ARN from the cloud's partition, or write `arn:aws-test:` in the test's input. Then run
    `hack/update-expected.sh`.
examples:
  match:
    - 'ARN reference uses hardcoded partition in /src/kops/tests/integration/update_cluster/complex'
  noMatch:
    - 'role = "arn:aws-test:iam::123456789012:role/nodes"'
