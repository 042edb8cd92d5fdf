slug: hetzner-label-invalid
title: Hetzner rejects one of a server's labels
errorMessage: invalid input in field 'labels'
area: cloud
deterministic: true
products: [kops]
clouds: [hetzner]
documentation: >-
  kOps copies an instance group's `taints`, `nodeLabels` and `cloudLabels` to its servers' labels, where Hetzner allows
  no `:` and only one `/` in a key.
commonSituations:
  - >-
    The group has a taint of the form `key=value:Effect`. kOps turns it into a label that Hetzner never accepts, which
    is a fault in kOps.
solutions:
  - text: >-
      Remove the taint or label from the instance group. To keep a taint, move it to that group's `spec.kubelet.taints`,
      which is not copied.
    applies: update
examples:
  match:
    - 'error running task "ServerGroup/nodes" (9m48s remaining to succeed): invalid input in field ''labels'' (invalid_input, 0abc)'
  noMatch:
    - "invalid input in field 'name' (invalid_input, 0abc)"
