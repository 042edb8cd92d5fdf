slug: drain-timeout
title: A node did not drain in time
errorMessage: 'error when evicting pods/%q -n %q: global timeout reached'
captures: [pod, namespace]
otherMessages:
  - error when waiting for pod %q in namespace %q to terminate
  - message: error when waiting for pod %q terminating
    captures: [pod]
  - message: 'error when evicting pod %q: global timeout reached'
    captures: [pod]
  - 'error draining node: Drain did not complete within'
area: rolling-update
role: symptom
symptomOf: [eviction-blocked]
distinguishedBy: [pod]
documentation: >-
  A pod was still on the node when the drain's time ran out, so the update stopped and left the node cordoned.
commonSituations:
  - A PodDisruptionBudget refused every eviction.
  - The pod is stuck in `Terminating`, on a finalizer, a volume or a kubelet that is down.
  - The pod's `terminationGracePeriodSeconds` is longer than the timeout.
solutions:
  - where: issue
    text: Run `kubectl -n {namespace} describe pod {pod}` and `kubectl get pdb --all-namespaces`.
  - where: issue
    products: [kops]
    versions: '>=1.23'
    warning: This carries on replacing machines.
    text: >-
      If the pod is only slow to stop, run `kops rolling-update cluster --name {cluster} --drain-timeout 30m --yes`; the
      default is 15 minutes.
  - where: ci
    products: [kops]
    versions: '>=1.23'
    text: >-
      If the pod is only slow to stop, give the rolling update a longer `--drain-timeout` than its default of 15
      minutes.
  - where: ci
    text: >-
      Have the job print `kubectl get pdb,pods --all-namespaces -o wide` when it fails, to show what held the pod.
links:
  - title: How an instance is updated
    url: https://kops.sigs.k8s.io/operations/rolling-update/#updating-an-instance
examples:
  match:
    - 'failed to drain node "i-0a1b2c3d4e5f60718": error draining node: error when evicting pods/"web-0" -n "shop": global timeout reached: 15m0s'
    - 'error when waiting for pod "web-0" terminating: global timeout reached: 15m0s'
