slug: node-ipv6-prefix-missing
title: kops-controller finds no IPv6 range for a node's pods
errorMessage: unexpected amount of ipv6 prefixes on interface
otherMessages:
  - no ipv6 address found on interface
  - unexpected number of network interfaces for instance
area: kops-controller
transient: true
products: [kops]
documentation: >-
  In an IPv6 cluster, a node's pod range is the prefix of its one network interface. Without it, no pod on the node gets
  an address.
solutions:
  - >-
    Check that the node's subnet has an IPv6 range, that the machine has a single interface, and that its type supports
    prefixes (on AWS, a Nitro type).
examples:
  match:
    - '"Reconciler error" err="unexpected amount of ipv6 prefixes on interface \"eni-0abc\": 0"'
  noMatch:
    - '"Starting Controller" controller="aws_ipam"'
