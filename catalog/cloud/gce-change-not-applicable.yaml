slug: gce-change-not-applicable
title: kOps cannot change this GCE resource in place
errorMessage: Cannot apply changes to InstanceTemplate
otherMessages:
  - cannot apply changes to InstanceGroupManager
  - cannot apply changes to ForwardingRule
  - cannot apply changes to TargetPool
  - cannot apply changes to IP Address
  - cannot apply changes to backend service
  - cannot apply changes to healthcheck
  - cannot apply changes to ServiceAccount
  - cannot apply changes to Disk
area: cloud
products: [kops]
clouds: [gce]
generic: true
documentation: >-
  The resource differs from what the spec calls for, in a way that kOps has no code to change. The fields of the message
  that are not `null` are the ones that differ. Retrying does not help.
commonSituations:
  - That setting was changed in the spec, or outside kOps, after the cluster was created.
  - kOps reads the value back in another form than it wrote, which is a bug.
solutions:
  - Run `kops update cluster --name {cluster}` without `--yes` to see both values, and set back the one that was changed.
filePath: upup/pkg/fi/cloudup/gcetasks/instancetemplate.go
examples:
  match:
    - 'error running task "InstanceTemplate/nodes" (8m44s remaining to succeed): Cannot apply changes to InstanceTemplate: *gcetasks.InstanceTemplate {"Name":null,"ServiceAccounts":["default"]}'
  noMatch:
    - 'cannot apply changes to AutoScalingGroup: {"Name":null}'
