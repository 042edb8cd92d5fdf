slug: process-limit
title: The machine or container cannot start more processes
errorMessage: 'runtime: failed to create new OS thread (have %d already; errno=11)'
otherMessages:
  - 'cgroup: fork rejected by pids controller in'
  - 'The node was low on resource: pids'
area: node
documentation: "A limit on processes and threads was reached: the pod's, the service's or the kernel's."
solutions:
  - >-
    Find what is leaking threads with `ps -eo nlwp,pid,comm --sort=-nlwp | head`. If the use is legitimate, raise the
    kubelet's `podPidsLimit` or the sysctl `kernel.pid_max`.
examples:
  match:
    - 'runtime: failed to create new OS thread (have 9 already; errno=11)'
  noMatch:
    - '"Failed to get rlimit stats"'
