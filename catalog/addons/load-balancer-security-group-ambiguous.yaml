slug: load-balancer-security-group-ambiguous
title: A node does not have exactly one security group with the cluster's tag
errorMessage: Multiple tagged security groups found for instance
otherMessages:
  - exactly one securityGroup tagged with
  - Multiple untagged security groups found for instance
area: addons
clouds: [aws]
documentation: >-
  To let a load balancer reach a node, the controller adds a rule to the node's one security group that is tagged
  `kubernetes.io/cluster/{cluster}`. It found several, or none.
commonSituations:
  - An additional security group on the nodes was given the cluster's tags too.
solutions:
  - >-
    List them: `aws ec2 describe-security-groups --filters Name=tag-key,Values=kubernetes.io/cluster/{cluster}`.
  - text: >-
      Of the groups attached to a node, leave the tag on its main one only: `aws ec2 delete-tags --resources <group>
      --tags Key=kubernetes.io/cluster/{cluster}`.
    warning: A group without the tag is no longer removed with the cluster.
needs: [manifest]
examples:
  match:
    - 'failed to ensure load balancer: Multiple tagged security groups found for instance i-0a1b2c3d4e5f60718; ensure only the k8s security group is tagged'
    - 'expected exactly one securityGroup tagged with kubernetes.io/cluster/demo for eni eni-0a1b2c3d, got: [sg-0a1b sg-0c2d]'
