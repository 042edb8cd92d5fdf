slug: task-reference-missing
title: kOps planned a resource that depends on one that it did not plan
errorMessage: unable to find task %q, referenced from
captures: [task]
area: spec
distinguishedBy: [task]
deterministic: true
products: [kops]
documentation: >-
  One part of the plan refers to `{task}`, which no other part creates. That is a bug in kOps for this combination of
  settings, and it stops before changing anything.
commonSituations:
  - >-
    An addon or a load balancer assumes a kind of instance group that the cluster does not use, as with Spotinst or
    Karpenter.
  - The spec names an instance group, subnet or key that does not exist.
solutions:
  - >-
    Turn off the setting behind the task that is named after `referenced from`, and preview with `kops update cluster
    --name {cluster}`.
  - If that began with an upgrade, try the latest patch release.
needs: [manifest]
filePath: upup/pkg/fi/cloudup/loader.go
examples:
  match:
    - 'error building tasks: unexpected error resolving task "AutoscalingLifecycleHook/nodes-hook": unable to find task "AutoscalingGroup/nodes.dev.example.com", referenced from AutoscalingLifecycleHook/nodes-hook:.AutoscalingGroup'
