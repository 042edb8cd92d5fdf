slug: aws-zone-invalid
title: The zones are not all available zones of one AWS region
errorMessage: Zone is not a recognized AZ
otherMessages:
  - 'invalid AWS zone: %q'
  - Clusters cannot span multiple regions
  - for parameter availabilityZone is invalid
area: cloud
clouds: [aws]
documentation: >-
  Every subnet needs a zone that this account has, such as `us-east-1a`, and all of a cluster's zones must be in
  one region.
solutions:
  - >-
    List the zones with `aws ec2 describe-availability-zones --region <region> --query
    'AvailabilityZones[].ZoneName'`.
  - Use only those in `--zones`, `--control-plane-zones` and each subnet's `zone`.
needs: [commands]
filePath: upup/pkg/fi/cloudup/awsup/aws_cloud.go
examples:
  match:
    - 'error Zone is not a recognized AZ: "us-west-1b" (check you have specified a valid zone?)'
    - 'error Clusters cannot span multiple regions (found zone "us-west-2a", but region is "us-east-1")'
