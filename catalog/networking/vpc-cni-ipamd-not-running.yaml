slug: vpc-cni-ipamd-not-running
title: The Amazon VPC CNI's address daemon is not running on the node
errorMessage: Error received from AddNetwork gRPC call
otherMessages:
  - failed to connect service ":50051"
  - Timed out waiting for IPAM daemon to start
  - Retrying waiting for IPAM-D
area: networking
role: symptom
transient: true
clouds: [aws]
symptomOf: [kubelet-unauthorized, service-ip-unreachable, vpc-cni-init-failed]
documentation: >-
  ipamd, inside the `aws-node` pod, opens port 50051 only after it has reached the API server and EC2. Its errors go to
  a file on the node, not to the pod's log.
commonSituations:
  - kube-proxy is not running on the node, so ipamd cannot reach the API server.
  - >-
    The role of the node, or of the `aws-node` service account, lacks the permissions in `AmazonEKS_CNI_Policy`.
  - The subnet has no route to the EC2 API.
solutions:
  - where: issue
    text: On the node, run `sudo tail -n 50 /var/log/aws-routed-eni/ipamd.log`.
  - where: issue
    text: >-
      Check that kube-proxy runs there: `kubectl -n kube-system get pods -o wide --field-selector spec.nodeName=<node>`.
  - where: ci
    text: In the artifacts of `kops toolbox dump`, read the node's `aws-routed-eni_ipamd.log`.
needs: [manifest]
ask:
  - text: the end of `/var/log/aws-routed-eni/ipamd.log` on that node
    unlessPresent: [ipamd/ipamd.go, aws-k8s-agent/main.go]
links:
  - title: Troubleshooting the VPC CNI
    url: https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
examples:
  match:
    - 'Readiness probe failed: {"level":"info","msg":"timeout: failed to connect service \":50051\" within 5s"}'
    - 'failed to setup network for sandbox "9d41": add cmd: Error received from AddNetwork gRPC call: rpc error: code = Unavailable desc = connection error'
