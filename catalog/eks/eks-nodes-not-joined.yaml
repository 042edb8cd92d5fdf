slug: eks-nodes-not-joined
title: The node group's instances never joined the EKS cluster
errorMessage: Instances failed to join the kubernetes cluster
otherMessages:
  - NodeCreationFailure
  - nodes to join the cluster and become ready in
area: eks
role: symptom
clouds: [aws]
symptomOf:
  [cni-not-initialized, vpc-cni-ipamd-not-running, image-pull-failed, cloud-provider-init-failed, eks-bootstrap-not-run]
documentation: >-
  The instances were launched, but did not become ready nodes in time. EKS does not see why; the instance's own logs do.
commonSituations:
  - >-
    The subnet has no way to the cluster's endpoint, EC2 and ECR: no NAT gateway, public address or VPC endpoints.
  - The endpoint is public only, and its allowed ranges leave out the nodes.
  - >-
    A custom AMI or launch template does not run the bootstrap, or the node's role is not allowed into the cluster.
  - The nodes did register, but the VPC CNI is missing or failing.
solutions:
  - where: issue
    text: Run `kubectl get nodes`. If they are listed as NotReady, look at the `aws-node` pods.
  - >-
    Otherwise, read `aws ec2 get-console-output --instance-id <instance> --latest --output text`, or `sudo journalctl -u
    kubelet -n 50` on the instance.
  - >-
    Have AWS check routes, security groups and roles with the Systems Manager runbook
    `AWSSupport-TroubleshootEKSWorkerNode`, while the instance still runs.
ask:
  - text: the output of `sudo journalctl -u kubelet -n 50` on one of the instances
    unlessPresent: ['kubelet[', 'kubelet:']
links:
  - title: Nodes fail to join an EKS cluster
    url: https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html#worker-node-fail
examples:
  match:
    - "Error: waiting for EKS Node Group (demo:workers) create: unexpected state 'CREATE_FAILED', wanted target 'ACTIVE'. last error: i-0a1b2c3d4e5f60718: NodeCreationFailure: Instances failed to join the kubernetes cluster"
    - 'Error: timed out (after 25m0s) waiting for at least 2 nodes to join the cluster and become ready in "workers"'
