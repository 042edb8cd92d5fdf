slug: kube-router-route-tables-missing
title: kube-router cannot start on a distribution without `/etc/iproute2`
errorMessage: 'MountVolume.SetUp failed for volume "rt-tables"%s/etc/iproute2/rt_tables'
area: networking
deterministic: true
products: [kops]
bug:
  introducedIn: '1.29'
  fixedIn: [1.34.2, 1.35.0]
  pullRequests: [17945]
documentation: >-
  Its pod mounted `/etc/iproute2/rt_tables` from the node. Newer distributions, such as Amazon Linux 2023, keep that file
  under `/usr/share`.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
examples:
  match:
    - 'MountVolume.SetUp failed for volume "rt-tables" : open /etc/iproute2/rt_tables: no such file or directory'
  noMatch:
    - "Did not find iproute2's rt_tables in location /etc/iproute2/rt_tables"
