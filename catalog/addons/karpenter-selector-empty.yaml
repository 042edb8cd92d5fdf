slug: karpenter-selector-empty
title: Karpenter's selectors match no subnet, security group or image
errorMessage: no subnets matched selector
otherMessages:
  - SubnetSelector did not match any Subnets
  - SecurityGroupSelector did not match any SecurityGroups
  - no security groups exist given constraints
  - AMISelector did not match any AMIs
  - no amis exist given constraints
area: addons
clouds: [aws]
documentation: >-
  Karpenter looks up what it launches machines with by tag, name or ID, and launches nothing while one of those searches
  is empty.
commonSituations:
  - Subnets that were not created with the cluster lack the tags that the selector asks for.
solutions:
  - where: issue
    text: Read the selectors and conditions in `kubectl describe ec2nodeclasses`.
  - >-
    Try the same search, as in `aws ec2 describe-subnets --filters Name=tag:<key>,Values=<value>`, and add the missing
    tags or correct the selector.
  - where: ci
    text: >-
      Have the job print `kubectl describe ec2nodeclasses` when it fails; the conditions name the empty selector.
  - where: issue
    products: [kops]
    versions: '>=1.34'
    warning: >-
      Deleting a Provisioner, a NodePool or their definitions terminates the nodes that Karpenter launched, so make room
      for their pods first.
    text: >-
      If this began with the move to kOps 1.34 or later, uninstall the old Karpenter: kOps does not upgrade it in place.
needs: [manifest]
links:
  - title: Karpenter on kOps
    url: https://kops.sigs.k8s.io/operations/karpenter/#ec2nodeclass-and-nodepool
examples:
  match:
    - 'ERROR controller.provisioning Provisioning failed, getting instance types, no subnets matched selector map[kubernetes.io/role/internal-elb:1]'
