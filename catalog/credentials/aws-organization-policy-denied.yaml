slug: aws-organization-policy-denied
title: A policy of the AWS organization forbids the action
errorMessage: explicit deny in a service control policy
otherMessages:
  - because no service control policy allows
  - message: 'is not authorized to perform: %s %vexplicit deny in a service control policy'
    captures: [action, _]
  - message: 'is not authorized to perform: %s %vbecause no service control policy allows'
    captures: [action, _]
area: credentials
distinguishedBy: [action]
documentation: >-
  A service control policy limits every identity in the account, administrators included, so granting more in IAM
  changes nothing.
commonSituations:
  - The organization allows only certain regions, and the call went to another.
  - It requires tags, encrypted volumes or IMDSv2, or forbids internet gateways and public addresses.
solutions:
  - products: [kops]
    text: Export `AWS_REGION` with the cluster's region. Without it, kOps sends its first calls to `us-east-1`.
    printedBy:
      - shell
  - >-
    Give the action and the resource in the error to the organization's administrators, and ask which rule applies.
  - products: [kops]
    text: Required tags go in `spec.cloudLabels`.
examples:
  match:
    - 'User: arn:aws:sts::111122223333:assumed-role/admin/dev is not authorized to perform: ec2:DescribeRegions with an explicit deny in a service control policy'
