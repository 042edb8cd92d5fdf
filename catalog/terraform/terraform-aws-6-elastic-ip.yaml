slug: terraform-aws-6-elastic-ip
title: The generated Terraform does not fit version 6 of the AWS provider
errorMessage: 'An argument named "vpc" is not expected here'
area: terraform
deterministic: true
products: [kops]
clouds: [aws]
when:
  shows:
    - aws_eip
bug:
  fixedIn: [1.29.0-beta.1]
  pullRequests: [16237]
  otherCause: >-
    Files that an older kOps generated keep the fault until you generate them again, and your own Terraform may have it
    too.
documentation: >-
  The provider has replaced `vpc = true` in `aws_eip` with `domain = "vpc"`, and the generated files accept any provider
  from version 4.
solutions:
  - text: Generate the files again with a kOps that has the fix.
    lacksFix: true
  - Or keep the provider at version 5.
examples:
  match:
    - '│ An argument named "vpc" is not expected here.'
  noMatch:
    - '│ An argument named "vpc_id" is not expected here.'
