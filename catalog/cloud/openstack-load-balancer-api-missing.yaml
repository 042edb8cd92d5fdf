slug: openstack-load-balancer-api-missing
title: OpenStack does not offer the load balancer API that kOps called
errorMessage: Failed to retrieve loadbalancers for name %s Resource not found
otherMessages:
  - 'failed to list loadbalancers: Resource not found'
  - Unrecognized attribute(s) 'loadbalancer_id'
  - 'Failed to create pool: Resource not found'
  - loadbalancer support not available in this deployment
  - loadbalancer API versions not found
  - 'error building lb client: No suitable endpoint'
area: cloud
products: [kops]
documentation: >-
  The API server's load balancer needs Octavia, or Neutron's LBaaS v2. This cloud has neither, or has Octavia while kOps
  asked Neutron.
solutions:
  - >-
    Run `openstack catalog list`. If it has a `load-balancer` service, use `--os-octavia=true`, or set
    `spec.cloudConfig.openstack.loadbalancer.useOctavia: true`.
  - >-
    If it has none, create the cluster without a load balancer: `--api-loadbalancer-type=""`. The kubeconfig then names
    one control-plane machine.
links:
  - title: OpenStack without a load balancer
    url: https://kops.sigs.k8s.io/getting_started/openstack/#using-openstack-without-lbaas
filePath: upup/pkg/fi/cloudup/openstack/loadbalancer.go
examples:
  match:
    - 'error running task "LB/api.test.k8s.local" (9m58s remaining to succeed): Failed to retrieve loadbalancers for name api.test.k8s.local: Resource not found'
    - 'error creating LB pool: Failed to create pool: Bad request with: [POST https://neutron.example.com/v2.0/lbaas/pools], error message: {"NeutronError": {"message": "Unrecognized attribute(s) ''loadbalancer_id''"}}'
