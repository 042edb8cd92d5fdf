slug: security-group-id-panic
title: kOps crashes on a security group whose id it has not looked up
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
versions: <1.33.0
when:
  shows:
    - (*SecurityGroup).FindDeletions
bug:
  introducedIn: '1.32'
  fixedIn: [1.32.2, 1.33.0-beta.1]
  pullRequests: [17432, 17508]
documentation: >-
  `kops get assets` skips looking up cloud resources, but still searched each security group for rules to remove.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
