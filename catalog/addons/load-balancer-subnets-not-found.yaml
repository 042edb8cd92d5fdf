slug: load-balancer-subnets-not-found
title: No subnet is tagged for the Service's or Ingress's load balancer
errorMessage: couldn't auto-discover subnets
otherMessages:
  - could not find any suitable subnets for creating the ELB
  - unable to resolve at least one subnet
  - unable to discover at least one subnet
area: addons
clouds: [aws]
documentation: >-
  The controller picks subnets by their tags, and did not find enough. If the line goes on with an AWS error, it could
  not list the subnets at all.
commonSituations:
  - The subnets were not created with the cluster and have no role tag.
  - products: [kops]
    text: The cluster was created with `--disable-subnet-tags`.
  - An Application Load Balancer needs subnets in two zones.
solutions:
  - >-
    Tag public subnets with `aws ec2 create-tags --resources <subnet> --tags Key=kubernetes.io/role/elb,Value=1`, and
    private ones with `kubernetes.io/role/internal-elb`.
  - >-
    Add `kubernetes.io/cluster/{cluster}` with the value `shared` to subnets that carry another cluster's tag.
links:
  - title: Running in an existing VPC
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/#subnet-tags
examples:
  match:
    - "Warning FailedBuildModel ingress Failed build model due to couldn't auto-discover subnets: unable to resolve at least one subnet"
    - 'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
