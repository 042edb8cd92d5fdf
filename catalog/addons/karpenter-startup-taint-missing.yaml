slug: karpenter-startup-taint-missing
title: Karpenter's nodes register without the taint that it expects
errorMessage: 'missing taint prevents registration-related race conditions'
area: addons
role: symptom
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.34'
  fixedIn: [1.36.0]
  pullRequests: [18486]
  otherCause: The node was started with user data from an older kOps, or of your own, that does not register the taint.
documentation: >-
  kOps did not give them `karpenter.sh/unregistered`. The node still joins, but pods can land on it before Karpenter has
  added the NodePool's labels and taints.
solutions:
  - text: Use a kOps with the fix. Nodes that Karpenter launches from then on have the taint.
    lacksFix: true
    applies: update
examples:
  match:
    - '{"level":"ERROR","logger":"controller","message":"node claim registration error","taint":"karpenter.sh/unregistered","error":"missing taint prevents registration-related race conditions on Karpenter-managed nodes"}'
  noMatch:
    - 'node(s) had untolerated taint {karpenter.sh/unregistered: }'
