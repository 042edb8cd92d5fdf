slug: container-out-of-memory
title: A container reached its memory limit and was killed
errorMessage: 'Memory cgroup out of memory: Killed process %d (%s)'
captures: [_, process]
otherMessages:
  - container init was OOM-killed (memory limit too low?)
distinguishedBy: [process]
area: node
transient: true
documentation: >-
  The kernel killed `{process}` at its container's own limit, which can happen while the machine has memory to spare.
  Some Kubernetes tests do this on purpose.
solutions:
  - Raise the container's memory limit, or find out why it grew.
  - products: [kops]
    text: >-
      For a component that kOps manages, raise `memoryLimit` in its section of the cluster spec, where it has one.
    applies: rolling-update
examples:
  match:
    - 'kernel: Memory cgroup out of memory: Killed process 4100 (coredns) total-vm:2201000kB, anon-rss:170000kB'
  noMatch:
    - 'kernel: Out of memory: Killed process 4100 (coredns) total-vm:2201000kB'
