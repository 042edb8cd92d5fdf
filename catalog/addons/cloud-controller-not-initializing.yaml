slug: cloud-controller-not-initializing
title: The cloud controller has not initialized the nodes
errorMessage: taint {node.cloudprovider.kubernetes.io/uninitialized
area: addons
role: symptom
transient: true
symptomOf: [cloud-provider-init-failed, image-pull-failed, cloud-instance-not-found]
documentation: >-
  A new node is tainted until the cloud controller manager has matched it to a machine and set its addresses. Ordinary
  pods, CoreDNS included, stay pending until then.
commonSituations:
  - The cloud controller manager is not running, or lacks credentials or permissions.
  - It cannot find the machine, because the node's name or provider ID does not match.
solutions:
  - where: issue
    text: >-
      Find its pod with `kubectl -n kube-system get pods | grep -E 'cloud-(controller|provider)'`, and run `kubectl -n
      kube-system logs <pod> --tail=100`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read the cloud controller's log under
      `cluster-info/kube-system/`.
needs: [manifest]
links:
  - title: Cloud controller managers
    url: https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/
examples:
  match:
    - 'Warning FailedScheduling 0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
