slug: port-in-use
title: A Kubernetes component cannot start because its port is taken
errorMessage: ':10250: bind: address already in use'
otherMessages:
  - ':10248: bind: address already in use'
  - ':10257: bind: address already in use'
  - ':10258: bind: address already in use'
  - ':10259: bind: address already in use'
  - 'failed to create listener: failed to listen on %s: bind: address already in use'
  - ':3988: bind: address already in use'
  - ':2380: bind: address already in use'
  - ':2381: bind: address already in use'
  - ':4001: bind: address already in use'
  - ':4002: bind: address already in use'
area: node
documentation: Another process on the machine already listens there. Control-plane pods share the machine's network.
solutions:
  - Run `sudo ss -ltnp` on the machine to see which, and move that program or its metrics port elsewhere.
examples:
  match:
    - '"command failed" err="failed to create listener: failed to listen on 0.0.0.0:443: listen tcp 0.0.0.0:443: bind: address already in use"'
  noMatch:
    - 'listen tcp :8080: bind: address already in use'
