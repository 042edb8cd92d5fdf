slug: hetzner-server-type-unavailable
title: Hetzner does not offer this server type in this location
errorMessage: server type %q is deprecated
otherMessages:
  - unsupported location for server type
  - error during placement (resource_unavailable
  - server location disabled
area: cloud
documentation: >-
  Hetzner retires server types, offers some only in certain locations, and at times runs out. The default of an older
  kOps may be one that is gone.
solutions:
  - >-
    Choose a current type from `hcloud server-type list`, and check its locations with `hcloud server-type describe
    <type>`.
  - >-
    Pass it with `--control-plane-size` and `--node-size`, or set `machineType` with `kops edit instancegroup <group>
    --name {cluster}`.
links:
  - title: kOps on Hetzner
    url: https://kops.sigs.k8s.io/getting_started/hetzner/
examples:
  match:
    - 'error running task "ServerGroup/nodes-fsn1" (9m58s remaining to succeed): server type ''cx11'' is deprecated'
    - 'unsupported location for server type (invalid_input, 0a1b2c3d4e5f6071)'
