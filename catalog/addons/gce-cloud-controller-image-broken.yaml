slug: gce-cloud-controller-image-broken
title: The GCE cloud controller's image starts the wrong program
errorMessage: 'flag provided but not defined: -allocate-node-cidrs'
area: addons
products: [kops]
clouds: [gce]
bug:
  introducedIn: '1.29'
  fixedIn: [1.32.0]
  pullRequests: [17348]
  otherCause: '`spec.cloudControllerManager.image` may name a build that starts `/go-runner` and not the controller.'
documentation: >-
  kOps followed the image's `master` tag, which in April 2025 moved to a build that starts `/go-runner`. The pod
  crashes, and new nodes keep their `uninitialized` taint.
solutions:
  - text: Use a kOps with the fix, which pins the image.
    lacksFix: true
    applies: update
  - text: >-
      Or set `spec.cloudControllerManager.image` to the image of kOps 1.32.1,
      `registry.k8s.io/cloud-provider-gcp/cloud-controller-manager:v33.1.1`.
    applies: update
examples:
  match:
    - 'flag provided but not defined: -allocate-node-cidrs'
  noMatch:
    - 'FLAG: --allocate-node-cidrs="true"'
