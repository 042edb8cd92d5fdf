slug: node-gone-before-drain
title: A node disappeared while the rolling update was running
errorMessage: 'error cordoning node: nodes %q not found'
captures: [node]
otherMessages:
  - 'error cordoning node node: nodes %q not found'
  - 'error excluding node from load balancer: nodes %q not found'
area: rolling-update
products: [kops]
documentation: >-
  kOps lists the nodes once, at the start. Something removed {node} before its turn came, and the update stopped instead
  of skipping it, as current releases do.
commonSituations:
  - The cluster autoscaler scaled the group in.
  - The cloud reclaimed a spot instance.
solutions:
  - text: >-
      Run `kops rolling-update cluster --name {cluster} --yes` again. It skips the machines that are already up to date.
    warning: This carries on replacing machines.
  - Pause the cluster autoscaler for the duration of the update.
filePath: pkg/instancegroups/instancegroups.go
examples:
  match:
    - 'failed to drain node "ip-172-20-40-10.ec2.internal": error cordoning node: nodes "ip-172-20-40-10.ec2.internal" not found'
