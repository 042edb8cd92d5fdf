slug: karpenter-launch-template-panic
title: kOps crashes when it does not find a Karpenter group's launch template
errorMessage: 'panic: runtime error: index out of range [0] with length 0'
area: panic
products: [kops]
clouds: [aws]
versions: <1.34.0
when:
  shows:
    - awsup.buildKarpenterGroup
bug:
  fixedIn: [1.27.1, 1.28.0-beta.1]
  pullRequests: [15785]
  otherCause: The instance group has no launch template yet, or it was deleted.
documentation: >-
  kOps read only the first page of launch templates. In an account with more than 200, the group's can be on a later
  one.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - text: If the instance group is new, update the cluster first, which creates its launch template.
    applies: update
examples:
  match:
    - 'panic: runtime error: index out of range [0] with length 0'
  noMatch:
    - 'panic: runtime error: index out of range [3] with length 3'
