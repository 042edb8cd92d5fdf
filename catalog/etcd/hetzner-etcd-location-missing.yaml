slug: hetzner-etcd-location-missing
title: etcd-manager cannot start since Hetzner removed a field from its API
errorMessage: failed to find location of the running server
unless:
  - Error initializing cloud
  - error initializing Hetzner Cloud
area: etcd
products: [kops]
clouds: [hetzner]
bug:
  fixedIn: [1.35.2, 1.36.0]
  pullRequests: [18560]
  otherCause: >-
    The machine runs an older etcd-manager if it was launched before the cluster was updated, or if `manager.image` is
    pinned under `spec.etcdClusters`.
documentation: >-
  etcd-manager read the server's `datacenter`, which Hetzner stopped returning in July 2026. A member that restarts does
  not come back, so do not reboot the control-plane machines that still work.
solutions:
  - warning: A newer kOps can upgrade etcd, which cannot be undone. Check first that it has a recent backup.
    text: Use a kOps with the fix. A gossip cluster needs 1.36.2 or later, as its protokube has the same fault.
    lacksFix: true
    applies: update
  - where: issue
    warning: This skips draining and validation. Check first that etcd has a recent backup.
    text: >-
      After the update, replace the broken control-plane machines first, one group at a time, with `kops rolling-update
      cluster --name {cluster} --instance-group GROUP --cloudonly --yes`.
examples:
  match:
    - '2026-07-07T07:42:41.910847466Z stdout F failed to find location of the running server'
  noMatch:
    - 'Error initializing cloud "hetzner": failed to find location of the running server'
