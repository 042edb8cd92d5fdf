slug: deletion-protected
title: A resource is protected against deletion
errorMessage: may not be terminated. Modify its 'disableApiTermination'
otherMessages:
  - cannot be deleted because deletion protection is enabled
area: deletion
clouds: [aws]
documentation: >-
  Termination or deletion protection was turned on for one of the cluster's machines or load balancers, and retrying
  does not lift it.
solutions:
  - text: >-
      For a machine, run `aws ec2 modify-instance-attribute --instance-id <id> --no-disable-api-termination`.
    warning: Find out first why it was protected.
  - text: >-
      For a load balancer, run `aws elbv2 modify-load-balancer-attributes --load-balancer-arn <arn> --attributes
      Key=deletion_protection.enabled,Value=false`.
    warning: Find out first why it was protected.
examples:
  match:
    - "OperationNotPermitted: The instance 'i-0a1b2c3d' may not be terminated. Modify its 'disableApiTermination' insta\
      nce attribute and try again."
    - "OperationNotPermitted: Load balancer 'arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/api/1\
      ' cannot be deleted because deletion protection is enabled"
