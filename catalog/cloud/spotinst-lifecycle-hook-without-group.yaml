slug: spotinst-lifecycle-hook-without-group
title: The Node Termination Handler needs an Auto Scaling group that is not there
errorMessage: 'NTHLifecycleHook%s: unable to find task "AutoscalingGroup/'
area: cloud
products: [kops]
clouds: [aws]
documentation: >-
  In its queue mode, the Node Termination Handler gets a lifecycle hook on every instance group's Auto Scaling
  group. With the `Spotinst` feature flag on, kOps builds Spot groups instead, so the hook has nothing to attach
  to.
solutions:
  - >-
    If you use Spot, run `kops edit cluster --name {cluster}` and set `spec.nodeTerminationHandler.enabled: false`.
  - If you do not, remove `Spotinst` from `KOPS_FEATURE_FLAGS`.
links:
  - title: The Node Termination Handler
    url: https://kops.sigs.k8s.io/addons/#node-termination-handler
filePath: pkg/model/awsmodel/nodeterminationhandler.go
examples:
  match:
    - 'error building tasks: unexpected error resolving task "AutoscalingLifecycleHook/nodes-NTHLifecycleHook": unable to find task "AutoscalingGroup/nodes.dev.example.com", referenced from AutoscalingLifecycleHook/nodes-NTHLifecycleHook:AutoscalingGroup'
