slug: group-without-image-rejected
title: This kOps rejects an instance group that names no image
errorMessage: 'spec.image: Forbidden: image must be specified'
area: spec
deterministic: true
products: [kops]
bug:
  introducedIn: '1.24'
  fixedIn: [1.25.0]
  pullRequests: [14290]
documentation: >-
  A group without `image` is meant to get the channel's default, but kOps checked the manifest before it filled that in.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or set `image` in each instance group.
examples:
  match:
    - 'Error: error creating instanceGroup: spec.image: Forbidden: image must be specified.'
  noMatch:
    - 'spec.hooks[0].execContainer.image: Required value: image must be specified'
