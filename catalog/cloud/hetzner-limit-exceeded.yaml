slug: hetzner-limit-exceeded
title: A limit of the Hetzner account has been reached
errorMessage: (resource_limit_exceeded
area: cloud
documentation: Hetzner limits servers, cores, primary IPs, volumes and load balancers, and new accounts get few.
solutions:
  - Look for leftovers with `hcloud server list`, `hcloud primary-ip list` and `hcloud volume list`.
  - Request more on the console's Limits page.
examples:
  match:
    - 'error running task "ServerGroup/nodes-fsn1" (9m58s remaining to succeed): Primary IP limit exceeded (resource_limit_exceeded)'
