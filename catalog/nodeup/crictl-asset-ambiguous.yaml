slug: crictl-asset-ambiguous
title: nodeup finds two copies of crictl and stops
errorMessage: 'unable to locate asset "crictl": found multiple matching assets'
area: nodeup
deterministic: true
products: [kops]
bug:
  introducedIn: '1.29'
  fixedIn: [1.30.0-alpha.1]
  pullRequests: [16486]
documentation: >-
  kOps began to install crictl itself, and a `cri-containerd` bundle in `spec.containerd.packages` holds one too.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or remove `spec.containerd.packages`.
    applies: rolling-update
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error building loader: building *model.CrictlBuilder: unable to locate asset "crictl": found multiple matching assets for key: "crictl"'
  noMatch:
    - 'error building loader: unable to locate asset "kubelet"'
