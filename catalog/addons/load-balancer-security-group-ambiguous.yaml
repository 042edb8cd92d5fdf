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
  `kubernetes.io/cluster/{cluster}`; the cloud controller also counts the older `KubernetesCluster` tag. It found
  several, or none.
commonSituations:
  - An additional security group on the nodes was given the cluster's tags too.
solutions:
  - >-
    List the tags of the node's groups: `aws ec2 describe-security-groups --group-ids <groups> --query
    'SecurityGroups[].[GroupId,Tags]'`.
  - warning: A group without the tag is no longer removed with the cluster.
    text: >-
      If several are tagged, take both tags off the one that you added: `aws ec2 delete-tags --resources <group> --tags
      Key=kubernetes.io/cluster/{cluster} Key=KubernetesCluster`. kOps tags its own groups again at each update.
  - >-
    If the error says `untagged`, or lists no group, tag the node's main group: `aws ec2 create-tags --resources <group>
    --tags Key=kubernetes.io/cluster/{cluster},Value=shared`.
examples:
  match:
    - 'failed to ensure load balancer: Multiple tagged security groups found for instance i-0a1b2c3d4e5f60718; ensure only the k8s security group is tagged'
    - 'expected exactly one securityGroup tagged with kubernetes.io/cluster/demo for eni eni-0a1b2c3d, got: [sg-0a1b sg-0c2d]'
