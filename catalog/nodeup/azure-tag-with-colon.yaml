slug: azure-tag-with-colon
title: protokube cannot read an Azure tag whose value holds a colon
errorMessage: 'error querying tags: unexpected tag format:'
area: nodeup
deterministic: true
products: [kops]
clouds: [azure]
bug:
  fixedIn: [1.34.0-alpha.1]
  pullRequests: [17507]
  otherCause: protokube splits the machine's tags at semicolons, so a value that holds one still breaks it.
documentation: protokube split each of the machine's tags at every colon, so a time or a URL as a value made it exit.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or keep colons and semicolons out of `cloudLabels`, and out of any tags that an Azure policy adds.
    applies: rolling-update
examples:
  match:
    - 'Error initializing Azure: "error querying tags: unexpected tag format: [created 2025-07-21T13 13 22Z]"'
  noMatch:
    - 'cluster tag "KubernetesCluster" not found'
