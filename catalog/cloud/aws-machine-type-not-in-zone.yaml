slug: aws-machine-type-not-in-zone
title: The machine type is not available in this zone or with these settings
errorMessage: is not supported in your requested Availability Zone
otherMessages:
  - could not find a suitable supported instance type for the instance group
  - The requested configuration is currently not supported
area: cloud
clouds: [aws]
documentation: >-
  Not every zone has every machine type, and zone names stand for different zones in different accounts.
solutions:
  - >-
    List the zones that have it with `aws ec2 describe-instance-type-offerings --region <region> --location-type
    availability-zone --filters Name=instance-type,Values=<type>`.
  - products: [kops]
    text: >-
      Choose those zones with `--zones`, or other types with `--node-size` and `--control-plane-size`. In an existing
      cluster, edit the instance group.
filePath: upup/pkg/fi/cloudup/awsup/aws_cloud.go
examples:
  match:
    - 'Your requested instance type (t3.medium) is not supported in your requested Availability Zone (us-east-1e).'
    - 'error finding default machine type: could not find a suitable supported instance type for the instance group "nodes" (type "Node") in region "eu-north-1"'
