slug: aws-no-capacity
title: AWS has no spare machines of that type in the zone
errorMessage: InsufficientInstanceCapacity
otherMessages:
  - We currently do not have sufficient %s capacity in the Availability Zone
  - There is no Spot capacity available
  - UnfulfillableCapacity
area: quota
infrastructure: true
clouds: [aws]
documentation: >-
  This is a shortage at AWS, not a quota of your account. It usually passes within hours, and is likeliest for
  Spot, GPU and very large types.
solutions:
  - Try again later, or choose another machine type or zone.
  - products: [kops]
    text: >-
      List several types under the instance group's `spec.mixedInstancesPolicy.instances`, and give it subnets in more
      zones.
links:
  - title: Mixing machine types
    url: https://kops.sigs.k8s.io/instance_groups/#mixedinstancespolicy-aws-only
examples:
  match:
    - 'We currently do not have sufficient m5.large capacity in the Availability Zone you requested (us-east-1a). Launching EC2 instance failed.'
    - 'Could not launch Spot Instances. InsufficientInstanceCapacity - There is no Spot capacity available that matches your request.'
  noMatch:
    - 'We currently do not have sufficient information to reproduce this.'
