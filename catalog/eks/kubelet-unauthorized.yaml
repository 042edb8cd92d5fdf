slug: kubelet-unauthorized
title: The node reaches the API server, which does not accept its identity
errorMessage: 'Failed to list *v1.Node: Unauthorized'
otherMessages:
  - 'kubelet%sFailed to list *%s: Unauthorized'
  - Unable to register node%sUnauthorized
  - 'CSINode publishing: Unauthorized'
  - Failed to ensure%slease exists%sUnauthorized
  - Error updating node status%sUnauthorized
  - 'cannot create certificate signing request: Unauthorized'
  - 'Failed to list *v1.CSIDriver: Unauthorized'
  - 'Failed to list *v1.RuntimeClass: Unauthorized'
area: eks
documentation: >-
  The network path works, but the kubelet's credentials are not recognised, so the node cannot register. More
  permissions will not help, and any CNI errors follow from this.
commonSituations:
  - products: [eks]
    text: >-
      On EKS, the node's IAM role has no access entry and is not in `aws-auth`, or is listed by its instance profile or
      with a path.
  - products: [eks]
    text: On EKS, the node was bootstrapped with another cluster's name.
  - products: [kops, kubeadm]
    text: The kubelet's client certificate has expired or comes from an earlier CA.
solutions:
  - products: [eks]
    text: >-
      On EKS, run `kubectl -n kube-system get configmap aws-auth -o yaml`. `rolearn` must be the ARN of the node's role,
      not of its instance profile, and have no path.
  - products: [eks]
    text: >-
      If the cluster uses access entries, add one instead: `aws eks create-access-entry --cluster-name <name>
      --principal-arn <role-arn> --type EC2_LINUX`.
  - products: [eks]
    text: Check that the cluster's name in the node's user data is exactly that of the cluster.
  - where: issue
    products: [kops]
    warning: This terminates the machine without draining it.
    text: >-
      On kOps, a machine gets its certificate at first boot, so replace it: `kops delete instance <instance> --name
      {cluster} --cloudonly --yes`.
  - where: issue
    products: [kubeadm]
    warning: The reset removes the node's Kubernetes state; do not run it on your only control-plane node.
    text: >-
      With kubeadm, run `sudo kubeadm reset` on the node, then the command from `kubeadm token create
      --print-join-command`.
  - where: ci
    products: [kops, kubeadm]
    text: >-
      In the control plane's `kube-apiserver.log`, `Unable to authenticate the request` says why the credentials were
      refused.
links:
  - title: EKS troubleshooting
    url: https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html#troubleshoot-container-runtime-network
examples:
  match:
    - 'E0301 10:00:00.000000 2210 reflector.go:138] k8s.io/client-go/informers/factory.go:134: Failed to watch *v1.Node: failed to list *v1.Node: Unauthorized'
    - 'k8s.io/kubernetes/pkg/kubelet/kubelet.go:444: Failed to list *v1.Service: Unauthorized'
    - '"Unable to register node with API server" err="Unauthorized" node="ip-10-0-1-23.ec2.internal"'
    - 'Failed to contact API server when waiting for CSINode publishing: Unauthorized'
  noMatch:
    - 'error listing nodes: Unauthorized'
