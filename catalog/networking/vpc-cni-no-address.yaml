slug: vpc-cni-no-address
title: The Amazon VPC CNI has no address to give the pod
errorMessage: failed to assign an IP address to container
otherMessages:
  - no available IP/Prefix addresses
  - InsufficientCidrBlocks
area: networking
transient: true
clouds: [aws]
documentation: >-
  Each pod takes a VPC address from a pool that `aws-node` keeps on the node. The pool is empty. That passes in seconds
  while it attaches another interface, unless it cannot get more.
commonSituations:
  - The subnet has no free addresses or, with prefix delegation, no free /28 block.
  - The kubelet admits more pods than the instance type has addresses for.
  - '`aws-node` lacks EC2 permissions, or is throttled.'
solutions:
  - >-
    Run `aws ec2 describe-subnets --subnet-ids <subnet> --query 'Subnets[].AvailableIpAddressCount'`. If few are left,
    add a subnet, or set `WARM_IP_TARGET` on `aws-node` so that nodes hold fewer in reserve.
  - where: issue
    text: Otherwise, look for EC2's answer in `/var/log/aws-routed-eni/ipamd.log` on the node.
  - where: ci
    text: In the artifacts of `kops toolbox dump`, read the node's `aws-routed-eni_ipamd.log`.
needs: [manifest]
links:
  - title: Amazon VPC CNI on kOps
    url: https://kops.sigs.k8s.io/networking/aws-vpc/#configuration
examples:
  match:
    - 'Failed to create pod sandbox: plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
