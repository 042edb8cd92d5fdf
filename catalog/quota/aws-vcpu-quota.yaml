slug: aws-vcpu-quota
title: The AWS account's quota of running instances is used up
errorMessage: more vCPU capacity than your current vCPU limit of %d
captures: [limit]
otherMessages:
  - VcpuLimitExceeded
  - InstanceLimitExceeded
  - message: Your quota allows for %d more running instance
    captures: []
  - MaxSpotInstanceCountExceeded
  - Max spot instance count exceeded
area: quota
clouds: [aws]
documentation: >-
  EC2 limits the vCPUs that run in a region, separately for each family of machine types and for Spot. An Auto
  Scaling group keeps trying, so its machines simply never appear.
commonSituations:
  - Other clusters, perhaps left by cancelled jobs, use the quota.
  - The account is new, or the type has a GPU, for which the quota starts at 0.
  - A rolling update launches extra machines before it removes old ones.
solutions:
  - >-
    See what runs with `aws ec2 describe-instances --filters Name=instance-state-name,Values=running --query
    'Reservations[].Instances[].[InstanceType,KeyName,LaunchTime]' --output table`.
  - >-
    Use fewer or smaller machines, or ask for more. For standard On-Demand types, run `aws service-quotas
    request-service-quota-increase --service-code ec2 --quota-code L-1216C47A --desired-value <vcpus>`.
examples:
  match:
    - '"StatusMessage": "You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance bucket that the specified instance type belongs to."'
    - 'Could not launch Spot Instances. MaxSpotInstanceCountExceeded - Max spot instance count exceeded. Launching EC2 instance failed.'
    - 'Launching a new EC2 instance. Status Reason: Your quota allows for 0 more running instance(s).'
