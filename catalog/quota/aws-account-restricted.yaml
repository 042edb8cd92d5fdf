slug: aws-account-restricted
title: AWS does not let this account launch the machines
errorMessage: The specified instance type is not eligible for Free Tier
otherMessages:
  - 'PendingVerification: Your request for accessing resources'
  - This account is currently blocked and not recognized as a valid account
  - This AWS account currently does not support creating load balancers
area: quota
clouds: [aws]
documentation: >-
  The account is on the free plan, is still being verified, or is on hold. No IAM policy or cluster setting lifts
  that.
solutions:
  - >-
    On the free plan, upgrade the account, or choose from `aws ec2 describe-instance-types --filters
    Name=free-tier-eligible,Values=true --query 'InstanceTypes[].InstanceType'`.
  - >-
    Otherwise, look for a message from AWS to the account's owner, or open an account case with AWS Support.
examples:
  match:
    - 'InvalidParameterCombination - The specified instance type is not eligible for Free Tier. Launching EC2 instance failed.'
    - 'error creating NLB: OperationNotPermitted: This AWS account currently does not support creating load balancers.'
