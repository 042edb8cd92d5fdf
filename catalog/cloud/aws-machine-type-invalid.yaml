slug: aws-machine-type-invalid
title: kOps could not find the machine type
errorMessage: 'Invalid value: %q: machine type specified is invalid'
captures: [type]
otherMessages:
  - machine type specified is invalid
  - machine type %q is invalid
  - 'instance type not handled: %q'
  - 'The following supplied instance types do not exist: [%s]'
area: cloud
symptomOf:
  [
    aws-credentials-missing,
    aws-credentials-invalid,
    aws-credentials-expired,
    aws-action-denied,
    aws-unauthorized-operation,
    aws-organization-policy-denied,
    aws-throttled,
    aws-api-unreachable,
  ]
distinguishedBy: [type]
clouds: [aws]
documentation: >-
  kOps looks each machine type up before it uses it: in EC2 from 1.19 on, and in a built-in list before that.
commonSituations:
  - The name is mistyped, or the region does not offer the type.
  - versions: <1.19
    text: The type is newer than this kOps release.
  - The caller may not use `ec2:DescribeInstanceTypes`.
solutions:
  - >-
    Run `aws ec2 describe-instance-types --region <region> --instance-types {type}` with the same credentials.
  - >-
    If AWS knows the type, upgrade kOps. Otherwise change `spec.machineType` with `kops edit instancegroup <group>
    --name {cluster}`.
filePath: pkg/apis/kops/validation/aws.go
examples:
  match:
    - 'nodes.spec.machineType: Invalid value: "m9.large": machine type specified is invalid'
    - 'spec.machineType: Invalid value: "m9.large": machine type "m9.large" is invalid: describing instance type'
    - 'instance type not handled: "m9.large"'
