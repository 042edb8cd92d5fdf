slug: etcd-3-5-23-missing
title: etcd-manager lacks the etcd version that kOps 1.34.0 installed
errorMessage: 'unknown etcd version v3.5.23: not found in'
area: etcd
products: [kops]
bug:
  introducedIn: 1.34.1
  fixedIn: [1.34.2, 1.35.0-beta.1]
  pullRequests: [17812]
  otherCause: >-
    This machine's etcd-manager was set up by a kOps that does not provide etcd 3.5.23: either 1.34.1, or one older than
    1.34.
documentation: >-
  kOps 1.34.1 moved to etcd 3.5.24 and left 3.5.23 out, so a replaced control-plane machine cannot start its member. Do
  not replace any more of them with that release.
solutions:
  - warning: This can upgrade etcd, which cannot be undone. Check first that it has a recent backup.
    text: Use a kOps with the fix.
    lacksFix: true
    applies: update
  - where: issue
    warning: This skips draining and validation. Check first that etcd has a recent backup.
    text: >-
      After the update, replace the broken control-plane machine with `kops rolling-update cluster --name {cluster}
      --instance-group GROUP --cloudonly --yes`.
examples:
  match:
    - 'error running etcd: unknown etcd version v3.5.23: not found in [/opt/etcd-v3.5.23-linux-amd64]'
  noMatch:
    - 'error running etcd: unknown etcd version v3.3.99: not found in [/opt/etcd-v3.3.99-linux-amd64]'
