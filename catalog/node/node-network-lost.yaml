slug: node-network-lost
title: The machine lost its network connection
errorMessage: 'systemd-networkd[%d]: %s: DHCP lease lost'
otherMessages:
  - Could not set DHCPv4 address
  - Could not set DHCPv4 route
  - 'NETDEV WATCHDOG: %stransmit queue %d timed out'
area: node
transient: true
recoveredBy:
  - 'DHCPv4 address %s acquired'
documentation: >-
  Its interface lost its address or stopped sending. A package upgrade that restarts `systemd-networkd` does this for a
  moment.
solutions:
  - >-
    If it lasts, check what restarted the network or claimed the interface, such as a CNI, and look at the machine's
    status checks in the cloud.
examples:
  match:
    - 'systemd-networkd[500]: ens5: Could not set DHCPv4 address: Connection timed out'
  noMatch:
    - 'systemd-networkd[500]: ens5: Gained carrier'
