slug: subnet-ranges-used-up
title: kOps has no address range left to give to a subnet
errorMessage: CIDRs remaining for automatic CIDR allocation
otherMessages:
  - could not find any non-overlapping CIDRs in parent NetworkCIDR
area: spec
deterministic: true
products: [kops]
documentation: >-
  For subnets with no `cidr`, kOps cuts `spec.networkCIDR` into at most eight parts and skips any that overlaps another
  subnet of the spec.
solutions:
  - Give each new subnet a free `cidr` of its own with `kops edit cluster --name {cluster}`, or in your manifest.
filePath: upup/pkg/fi/cloudup/subnets.go
examples:
  match:
    - 'insufficient (big) CIDRs remaining for automatic CIDR allocation to subnet "us-east-1f"'
