slug: aws-assume-role-denied
title: The caller may not assume the IAM role
errorMessage: 'is not authorized to perform: sts:AssumeRole'
otherMessages:
  - message: 'is not authorized to perform: sts:AssumeRole on resource: %s'
    captures: [role]
unless:
  - AssumeRoleWithWebIdentity
  - service control policy
area: credentials
distinguishedBy: [role]
documentation: >-
  The role's trust policy must name the caller, and across accounts the caller's own policy must allow
  `sts:AssumeRole` too. A role that does not exist gives the same error.
solutions:
  - >-
    Check the ARN, then read the trust policy with `aws iam get-role --role-name <name> --query
    Role.AssumeRolePolicyDocument`. Look for conditions on MFA or an external id.
  - text: Run `aws sts get-caller-identity`. If it shows that role already, the role is being assumed twice.
    printedBy:
      - shell
examples:
  match:
    - 'AccessDenied: User: arn:aws:iam::111122223333:user/ci is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::444455556666:role/kops'
