slug: aws-region-invalid
title: The AWS region is missing or not recognised
errorMessage: Region is not a recognized EC2 region
otherMessages:
  - Please check that your region is formatted correctly
  - s3://%v is not a valid region
  - 'MissingRegion: could not find region configuration'
  - 'Invalid Configuration: Missing Region'
  - -%d is not a valid region
area: cloud
documentation: >-
  kOps takes the cluster's region from its zones, and the region for its first calls from `AWS_REGION`. One of them is
  unset, mistyped or unknown.
commonSituations:
  - >-
    A region was given where a zone is wanted, or the other way round: `us-east-1` is a region, `us-east-1a` a zone.
  - The account has not opted in to the region, or it is in GovCloud or China.
  - The region is newer than this kOps release.
solutions:
  - Check the name and its `OptInStatus` with `aws ec2 describe-regions --all-regions`.
  - text: >-
      Export `AWS_REGION` with that region, and give `--zones` its zones. If AWS lists it and the error stays, upgrade
      kOps.
    printedBy:
      - shell
  - text: >-
      Give the program its region, with `AWS_REGION` or its own flag. A pod cannot learn it from the metadata service
      while the hop limit is 1.
    printedBy:
      - machine
      - pod
needs: [commands]
filePath: upup/pkg/fi/cloudup/awsup/aws_utils.go
examples:
  match:
    - 'Region is not a recognized EC2 region: "us-east-" (check you have specified valid zones?)'
    - 'error reading s3://example-state/dev.example.com/config: af-south-1 is not a valid region'
    - 'operation error STS: AssumeRole, failed to resolve service endpoint, endpoint rule error, Invalid Configuration: Missing Region'
    - 'af-south-1 is not a valid region'
