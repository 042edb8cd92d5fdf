slug: critical-pod-pending
title: A critical system pod is stuck in Pending
errorMessage: critical pod %q is pending
captures: [pod]
otherMessages:
  - kube-system pod %q is pending
area: validation
role: symptom
symptomOf:
  - nodes-not-joined
  - instance-group-too-small
  - node-not-ready
  - critical-pod-not-ready
  - pod-unschedulable
  - cni-not-initialized
  - image-pull-failed
  - cloud-controller-not-initializing
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
distinguishedBy: [pod]
products: [kops]
documentation: >-
  Validation waits for every critical system pod. This one has no node to run on, or its containers cannot be created
  there.
commonSituations:
  - No worker node is ready, and the pod does not tolerate the control plane's taint.
  - The addon's replicas must be spread over more nodes or zones than the cluster has.
  - The image cannot be pulled, or the CNI cannot give the pod an address.
solutions:
  - where: issue
    text: Run `kubectl -n kube-system describe pod {pod}`. The last event says why it is waiting.
  - where: issue
    text: >-
      If the event is `FailedScheduling` for lack of nodes or resources, raise `minSize` and `maxSize` with `kops edit
      ig`.
    applies: update
  - where: ci
    text: >-
      Look for {pod} in `cluster-info/kube-system/events.yaml` in the artifacts. `kops toolbox dump --name {cluster}
      --dir artifacts --k8s-resources` collects it.
needs: [manifest]
ask:
  - text: the events from `kubectl -n kube-system describe pod {pod}`
    unlessPresent: [FailedScheduling, 'Events:']
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'Pod kube-system/coredns-5d78c9869d-abcde system-cluster-critical pod "coredns-5d78c9869d-abcde" is pending'
    - 'kube-system pod "kube-dns-autoscaler-6567f59ccb-abcde" is pending'
