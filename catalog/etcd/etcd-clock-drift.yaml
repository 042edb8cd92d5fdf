slug: etcd-clock-drift
title: The clocks of etcd's members disagree
errorMessage: prober found high clock drift
otherMessages:
  - 'the clock difference against peer %s is too high'
area: etcd
documentation: >-
  The members differ by more than a second, or a member is too busy to answer in time. Leases and new certificates can
  be affected.
solutions:
  - Check `timedatectl` on each control-plane machine, and that it can reach its time servers.
examples:
  match:
    - '{"level":"warn","msg":"prober found high clock drift","remote-peer-id":"0abc","clock-drift":"12.1s"}'
  noMatch:
    - 'chronyd[600]: System clock wrong by 0.002 seconds'
