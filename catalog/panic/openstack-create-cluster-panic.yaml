slug: openstack-create-cluster-panic
title: '`kops create cluster` crashes on OpenStack when it must choose a flavor'
errorMessage: 'panic: interface conversion: interface is nil, not openstack.OpenstackCloud'
area: panic
deterministic: true
products: [kops]
clouds: [openstack]
bug:
  introducedIn: '1.25'
  fixedIn: [1.26.0-alpha.2]
  pullRequests: [14630]
documentation: kOps looked for a default flavor before it had connected to OpenStack.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - Or give both `--master-size` and `--node-size`, and leave out `--bastion`.
examples:
  match:
    - 'panic: interface conversion: interface is nil, not openstack.OpenstackCloud'
  noMatch:
    - 'panic: interface conversion: interface is nil, not awsup.AWSCloud'
