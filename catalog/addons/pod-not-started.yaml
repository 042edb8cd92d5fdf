slug: pod-not-started
title: A pod has not started
errorMessage: '%s  0/%d %s  ContainerCreating'
captures: [pod, _, _]
otherMessages:
  - '%s  0/%d %s  Pending'
area: addons
role: symptom
symptomOf:
  - container-crash-loop
  - pod-unschedulable
  - pod-sandbox-failed
  - image-pull-failed
  - cni-not-initialized
  - critical-pod-pending
  - nodes-not-joined
  - node-not-ready
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
generic: true
distinguishedBy: [pod]
documentation: >-
  Every pod begins like this. If it lasts, `Pending` usually means that no node can take the pod, and
  `ContainerCreating` that its node cannot give it a network, an image or a volume.
commonSituations:
  - The network plugin is not installed, or its pod on that node is not ready.
  - No worker node has joined, or none has room.
solutions:
  - where: issue
    text: Run `kubectl -n <namespace> describe pod <pod>`. The last event says what it is waiting for.
  - where: ci
    text: Have the job print `kubectl get events -A --field-selector type=Warning` when it fails.
needs: [manifest]
ask:
  - text: the events from `kubectl -n <namespace> describe pod <pod>`
    unlessPresent: ['Events:', FailedScheduling, FailedSync, FailedCreatePodSandBox, FailedMount]
links:
  - title: Debugging pods
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
examples:
  match:
    - 'dns-controller-7c9d8b6f5-x2k4p   0/1   ContainerCreating   0   46m'
    - 'kube-system   coredns-5d78c9869d-m8q7z   0/1     Pending   0          12m'
  noMatch:
    - 'Ran 10/12 specs: 10 Passed | 0 Failed |  Pending 2'
