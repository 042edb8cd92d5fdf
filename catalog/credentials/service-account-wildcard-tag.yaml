slug: service-account-wildcard-tag
title: IAM rejects a role's tag that holds a wildcard
errorMessage: "error creating IAMRole: %s*' at 'tags.%d.member.value' failed to satisfy constraint"
area: credentials
deterministic: true
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.25'
  fixedIn: [1.28.2, 1.29.0-alpha.3]
  pullRequests: [16113]
  otherCause: >-
    IAM allows no `*` in a tag's value, so one in your `cloudLabels` gives this error.
documentation: >-
  kOps copied the namespace of `serviceAccountExternalPermissions` into a tag, where IAM does not allow `*`.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - text: Or list each namespace by name.
    applies: update
examples:
  match:
    - "error creating IAMRole: ValidationError: 1 validation error detected: Value 'shop-*' at 'tags.7.member.value' failed to satisfy constraint: Member must satisfy regular expression pattern"
  noMatch:
    - "error creating IAMRole: ValidationError: 1 validation error detected: Value 'a,b' at 'tags.2.member.value' failed to satisfy constraint"
