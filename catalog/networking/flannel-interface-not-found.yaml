slug: flannel-interface-not-found
title: Flannel cannot choose a network interface
errorMessage: Failed to find any valid interface to use
otherMessages:
  - Failed to find interface to use that matches the interfaces and/or regexes provided
area: networking
documentation: >-
  Flannel uses the interface of the default route unless it is told another, and this machine has no such interface.
solutions:
  - Give the machine a default route, or name the interface with Flannel's `--iface`.
examples:
  match:
    - 'E0301 10:00:00.000000 1 main.go:231] Failed to find any valid interface to use: failed to get default interface: Unable to find default route'
  noMatch:
    - 'I0301 10:00:00.000000 1 match.go:264] Using interface with name ens5'
