slug: kernel-stalled
title: The machine's kernel stalled
errorMessage: 'watchdog: BUG: soft lockup - CPU#'
otherMessages:
  - 'INFO: task %s blocked for more than %d seconds'
  - self-detected stall on CPU
area: node
role: symptom
symptomOf: [kernel-out-of-memory, disk-failing]
documentation: A CPU or a process made no progress for many seconds, so probes and leases time out.
commonSituations:
  - The disk has used up its throughput or burst credit, or memory is nearly full.
  - A burstable or oversubscribed machine is not getting CPU time.
solutions:
  - >-
    Compare the time with the machine's disk, memory and CPU credit metrics, and use a larger machine or a faster
    volume.
examples:
  match:
    - 'kernel: INFO: task containerd:812 blocked for more than 120 seconds.'
  noMatch:
    - 'kernel: NMI watchdog: Perf NMI watchdog permanently disabled'
