slug: digitalocean-limit-exceeded
title: The DigitalOcean account's limits do not allow these droplets
errorMessage: will exceed your droplet limit
otherMessages:
  - This size is currently restricted
area: cloud
documentation: >-
  An account may have only so many droplets, and the larger sizes are closed to it until DigitalOcean raises its tier.
solutions:
  - warning: This cannot be undone. Check first that no running cluster uses what you remove.
    text: >-
      Compare the limit in `doctl account get` with `doctl compute droplet list`, and remove what is left of old clusters.
  - >-
    Use fewer droplets or a basic size such as `s-2vcpu-4gb`, or ask DigitalOcean's support to raise the limit.
examples:
  match:
    - 'POST https://api.digitalocean.com/v2/droplets: 422 (request "0a1b") This size is currently restricted, please open a ticket to increase your account tier.'
