slug: aws-vpc-quota
title: The region has no room for another VPC or internet gateway
errorMessage: VpcLimitExceeded
otherMessages:
  - The maximum number of VPCs has been reached
  - InternetGatewayLimitExceeded
area: quota
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  An account gets five VPCs, and as many internet gateways, in each region by default. A new cluster takes one of
  each unless it shares a VPC.
commonSituations:
  - Cancelled jobs or failed deletions left their VPCs behind.
  - More jobs run at once than the quota allows.
solutions:
  - >-
    List them with `aws ec2 describe-vpcs --query 'Vpcs[].[VpcId,Tags]'`. The `KubernetesCluster` tag names the
    cluster that each belongs to.
  - products: [kops]
    warning: This destroys that cluster and its volumes; be sure that no job or person still uses it.
    text: >-
      Remove a leftover cluster with `kops delete cluster --name <name> --yes`. If its state is gone, add `--external
      --region <region>`.
  - >-
    Raise the quota with `aws service-quotas request-service-quota-increase --service-code vpc --quota-code
    L-F678F1CE --desired-value <count>`.
links:
  - title: Running in a shared VPC
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/
examples:
  match:
    - 'error creating VPC: VpcLimitExceeded: The maximum number of VPCs has been reached.'
    - 'error creating InternetGateway: operation error EC2: CreateInternetGateway, api error InternetGatewayLimitExceeded: The maximum number of internet gateways has been reached.'
