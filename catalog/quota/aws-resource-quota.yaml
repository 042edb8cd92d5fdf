slug: aws-resource-quota
title: An AWS quota for this kind of resource is used up
errorMessage: TooManyLoadBalancers
otherMessages:
  - TooManyTargetGroups
  - VolumeLimitExceeded
  - RouteTableLimitExceeded
  - NetworkInterfaceLimitExceeded
  - TooManyHostedZones
  - TooManyBuckets
  - error associating VPC with hosted zone %vLimitsExceeded
  - error creating %vResourceLimitExceeded
  - 'error creating AutoScalingGroup: %vLimitExceeded'
  - 'error creating AutoScalingLaunchConfiguration: LimitExceeded'
area: quota
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  The account holds as many of the resources that the error names as AWS allows. Resources left by deleted
  clusters are the usual reason.
solutions:
  - >-
    Find leftovers with `aws resourcegroupstaggingapi get-resources --tag-filters Key=KubernetesCluster`. For a
    private hosted zone, `aws route53 get-hosted-zone --id <id>` lists its VPCs, deleted ones included.
  - >-
    Find the quota with `aws service-quotas list-service-quotas --service-code <service>`, and raise it with `aws
    service-quotas request-service-quota-increase`.
examples:
  match:
    - 'error creating NLB: TooManyLoadBalancers: The maximum number of load balancers has been reached'
    - 'error associating VPC with hosted zone "Z0123456789": LimitsExceeded: Limits Exceeded: MAX_VPCS_ASSOCIATED_BY_ZONE'
