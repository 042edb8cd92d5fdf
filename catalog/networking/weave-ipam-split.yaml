slug: weave-ipam-split
title: Weave Net's nodes disagree about who owns which addresses
errorMessage: IP allocation was seeded by different peers
otherMessages:
  - Received update for IP range I own
  - 'Inconsistent entries for %s: owned by'
area: networking
documentation: >-
  Two groups of Weave peers hold conflicting allocation data and refuse to connect, so pods in one group cannot reach
  those in the other.
commonSituations:
  - Nodes started while they could not see each other, or many were replaced at once.
solutions:
  - where: issue
    text: >-
      Find the smaller group by running `kubectl -n kube-system exec <pod> -c weave -- /home/weave/weave --local status
      ipam` on several Weave pods.
  - where: issue
    text: >-
      On each node of that group, remove `/var/lib/weave/weave-netdata.db` and reboot, or replace the node.
    warning: Its pods restart, so drain it first.
  - where: ci
    text: >-
      Make sure that the machines do not start with a `/var/lib/weave` from their image or from an earlier cluster.
examples:
  match:
    - 'connection shutting down due to error: IP allocation was seeded by different peers (received: [02:aa:10:3c:00:01], ours: [06:bb:20:4d:00:02])'
