slug: openstack-load-balancer-not-active
title: The OpenStack load balancer did not become active
errorMessage: loadbalancer has gone into ERROR state
otherMessages:
  - loadbalancer failed to go into ACTIVE provisioning status
  - Load Balancer %s is immutable and cannot be updated
area: cloud
transient: true
documentation: >-
  Octavia takes no further changes until a load balancer is `ACTIVE`. Starting its virtual machines can take minutes,
  and fails if the cloud has no room for them.
solutions:
  - text: Run `openstack loadbalancer list`. If it has become `ACTIVE`, another update is enough.
    applies: update
  - text: >-
      If it is in `ERROR`, run `openstack loadbalancer failover <id>` or ask the cloud's operator, who can see Octavia's
      reason.
    warning: A failover rebuilds the load balancer, and interrupts its connections.
filePath: upup/pkg/fi/cloudup/openstacktasks/lb.go
examples:
  match:
    - 'error running task "LBListener/api.test.k8s.local" (4m2s remaining to succeed): loadbalancer has gone into ERROR state'
