slug: kernel-out-of-memory
title: The machine ran out of memory, and the kernel killed a process
errorMessage: 'kernel: Out of memory: Killed process %d (%s) total-vm:%s, anon-rss:'
captures: [_, process]
otherMessages:
  - '] Out of memory: Killed process %d (%s) total-vm:%s, anon-rss:'
  - 'oom-kill:constraint=CONSTRAINT_NONE,%s,task=%s,pid='
  - message: 'System OOM encountered, victim process: %s, pid:'
    captures: [process]
area: node
documentation: >-
  The whole machine had no memory left, so the kernel killed `{process}`. Errors from whatever depends on it follow from
  this.
commonSituations:
  - The machine is too small. A control plane with 2 GB or less is often killed while the addons start.
  - Pods without memory limits used what the kubelet and the system need.
solutions:
  - products: [kops]
    text: Give the instance group a `machineType` with more memory.
    applies: rolling-update
  - >-
    Set memory limits on the pods that grow, and reserve memory for the system with the kubelet's `kubeReserved` and
    `systemReserved`.
examples:
  match:
    - 'Mar 01 10:00:00.000000 i-0abc kernel: Out of memory: Killed process 4100 (kube-apiserver) total-vm:2201000kB, anon-rss:910000kB'
    - 'kernel: oom-kill:constraint=CONSTRAINT_NONE,nodemask=(null),cpuset=/,mems_allowed=0,global_oom,task_memcg=/kubepods.slice,task=etcd,pid=4100,uid=0'
  noMatch:
    - 'kernel: Memory cgroup out of memory: Killed process 4100 (java) total-vm:2201000kB'
