slug: node-identity-failed
title: kops-controller cannot match a node to its cloud instance
errorMessage: error identifying node %q
captures: [node]
otherMessages:
  - node providerID not set for node %q
  - 'unable to load instance group object for node %s:'
area: kops-controller
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  kops-controller looks up each node's instance in order to give it its role and its group's labels. Until that works
  the node has neither, and pods that select on them stay pending.
commonSituations:
  - The cloud controller manager is not running, so the node has no `providerID` yet.
  - The instance or its instance group has been deleted.
solutions:
  - where: issue
    text: >-
      Run `kubectl get node {node} -o jsonpath='{.spec.providerID}'`. If that is empty, read the log of the cloud
      controller manager in `kube-system`.
  - where: ci
    text: >-
      Read the cloud controller manager's log under `cluster-info/kube-system/` in the artifacts of `kops toolbox dump
      --k8s-resources`.
needs: [manifest]
links:
  - title: kops-controller
    url: https://kops.sigs.k8s.io/architecture/kops-controller/
filePath: cmd/kops-controller/controllers/node_controller.go
examples:
  match:
    - '"Reconciler error" err="error identifying node \"nodes-1\": providerID was not set for node nodes-1"'
