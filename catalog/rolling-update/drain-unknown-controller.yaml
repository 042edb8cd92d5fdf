slug: drain-unknown-controller
title: The drain stopped at a pod whose owner is a custom resource
errorMessage: Unknown controller kind %q
captures: [kind]
area: rolling-update
distinguishedBy: [kind]
documentation: >-
  The drain code in old releases of kOps and kubectl knows only the built-in controllers, and gives up on a pod that is
  owned by a {kind}. Later releases evict such pods like any other.
solutions:
  - Upgrade to kOps 1.10 or later, or upgrade kubectl if that ran the drain.
  - where: issue
    text: >-
      To get past it now, find the pod with `kubectl get pods --all-namespaces -o wide`, delete it, and run the rolling
      update again.
    warning: The pod's workload is interrupted until its owner recreates it.
examples:
  match:
    - 'failed to drain node "ip-172-20-40-10.ec2.internal": error draining node: Unknown controller kind "EtcdCluster"'
