slug: gce-gpu-live-migration
title: GCE refuses to create machines of a type with built-in GPUs
errorMessage: Instances with guest accelerators do not support live migration
area: cloud
deterministic: true
products: [kops]
clouds: [gce]
bug:
  fixedIn: [1.36.0-alpha.1]
  pullRequests: [18004]
  otherCause: >-
    kOps turns live migration off only for groups with `guestAccelerators` and for the GPU machine families that it
    knows, so a newer family can still fail.
documentation: >-
  kOps asked for live migration unless the group listed `guestAccelerators`. Families such as A2, A3 and G2 have GPUs
  without that, and cannot migrate.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: update
examples:
  match:
    - 'googleapi: Error 400: Instances with guest accelerators do not support live migration., badRequest'
  noMatch:
    - 'googleapi: Error 400: Invalid resource usage, badRequest'
