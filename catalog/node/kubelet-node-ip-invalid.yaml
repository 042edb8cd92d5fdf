slug: kubelet-node-ip-invalid
title: The kubelet's node address is not one of the machine's
errorMessage: failed to validate nodeIP
otherMessages:
  - failed to get node address from cloud provider that matches ip
  - 'provided node ip for node %q is not valid'
area: node
transient: true
documentation: >-
  The address given with `--node-ip` is on none of the machine's interfaces, or is not among those that the cloud
  reports.
solutions:
  - >-
    Compare the address in the line with `ip addr` and with the cloud's view of the machine. With several interfaces or
    IP families, the first may not be the intended one.
examples:
  match:
    - '"Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"10.0.0.9\" not found in the host''s network interfaces"'
  noMatch:
    - '"Successfully retrieved NodeIPs" NodeIPs=["10.0.0.9"]'
