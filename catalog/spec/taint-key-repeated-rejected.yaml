slug: taint-key-repeated-rejected
title: kOps rejects two taints with one key, which Kubernetes allows
errorMessage: 'Forbidden: cannot add multiple taints with key'
area: spec
deterministic: true
products: [kops]
bug:
  fixedIn: [1.23.1, 1.24.0-alpha.3]
  pullRequests: [13366]
documentation: Taints may share a key if their effects differ. The check compared only the keys.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'spec.taints[1]: Forbidden: cannot add multiple taints with key "dedicated"'
  noMatch:
    - 'spec.taints[1]: Duplicate value: "dedicated=db:NoSchedule"'
