slug: s3-region-too-new
title: This kOps does not know the AWS region
errorMessage: ap-south-2 is not a valid region
otherMessages:
  - ap-southeast-4 is not a valid region
  - eu-central-2 is not a valid region
  - eu-south-2 is not a valid region
  - il-central-1 is not a valid region
  - me-central-1 is not a valid region
area: state-store
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.25.4, 1.26.0, 1.27.0-alpha.2]
  pullRequests: [15105]
documentation: kOps and nodeup checked the region against a list that was built into them, and this region is newer.
solutions:
  - text: Use a kOps with the fix, which no longer checks the region when it reads S3.
    lacksFix: true
examples:
  match:
    - 'error reading cluster configuration: error reading s3://state/example.com/config: eu-central-2 is not a valid region'
  noMatch:
    - 'error reading s3://state/example.com/config: us-east-9 is not a valid region'
