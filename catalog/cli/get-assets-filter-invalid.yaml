slug: get-assets-filter-invalid
title: kOps asks EC2 for security group rules with a filter that it does not have
errorMessage: "DescribeSecurityGroupRules%sThe filter 'vpc-id' is invalid"
area: cli
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.32.2, 1.33.0]
  pullRequests: [17500]
documentation: >-
  Where a security group's id is unknown, as in `kops get assets`, kOps searched its rules by VPC and name.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - "operation error EC2: DescribeSecurityGroupRules, https response error StatusCode: 400, RequestID: 0abc, api error InvalidParameterValue: The filter 'vpc-id' is invalid"
  noMatch:
    - "operation error EC2: DescribeVolumes, api error InvalidParameterValue: The filter 'vpc-id' is invalid"
