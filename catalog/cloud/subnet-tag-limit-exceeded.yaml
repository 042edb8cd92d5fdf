slug: subnet-tag-limit-exceeded
title: A subnet has reached the limit of 50 tags
errorMessage: 'error creating tags on subnet-%sTagLimitExceeded'
area: cloud
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.25'
  fixedIn: [1.27.1, 1.28.0-alpha.2]
  pullRequests: [15740]
  otherCause: >-
    Each cluster that shares a subnet adds tags, which stay when it is deleted. So do the instance group tags of older
    releases.
documentation: kOps tagged each subnet with every instance group that uses it, although only Karpenter reads those tags.
solutions:
  - text: Use a kOps with the fix, which adds the tag only for groups that Karpenter manages.
    lacksFix: true
  - List the tags with `aws ec2 describe-tags --filters Name=resource-id,Values=<subnet>`.
  - text: >-
      Remove those of groups and clusters that are gone, with `aws ec2 delete-tags --resources <subnet> --tags
      Key=<key>`.
    warning: >-
      Without `--tags`, this removes every tag. Karpenter and the load balancer controllers find subnets by their tags.
examples:
  match:
    - 'error adding tags to resource "subnet-0a1b2c3d": error creating tags on subnet-0a1b2c3d: TagLimitExceeded: The resultant tag set must not have more than 50 user tags.'
  noMatch:
    - 'error creating tags on vpc-0a1b2c3d: TagLimitExceeded: The resultant tag set must not have more than 50 user tags.'
