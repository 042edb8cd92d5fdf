slug: node-unresponsive
title: A node's kubelet or container runtime has stopped responding
errorMessage: Kubelet stopped posting node status
otherMessages:
  - 'PLEG is not healthy: pleg was last seen active'
area: validation
role: symptom
symptomOf:
  - container-runtime-down
  - kubelet-exited
  - api-connection-refused
  - api-unreachable
  - kernel-out-of-memory
  - kernel-stalled
  - kernel-panic
  - disk-failing
generic: true
documentation: >-
  The node worked before. Its kubelet no longer reports to the API server or, where the line says `PLEG`, has not been
  able to list the node's containers for minutes.
commonSituations:
  - The machine was stopped or terminated.
  - It ran out of memory, or of its volume's or CPU's burst credit.
  - The container runtime hangs.
solutions:
  - where: issue
    text: >-
      If the machine still runs, read `sudo journalctl -u kubelet -u containerd -n 100` and `sudo dmesg | grep -i 'out
      of memory'` there.
  - where: ci
    text: In the machine's logs, read the end of `kubelet.log` and `containerd.log`, and search `kern.log` for `oom`.
  - products: [kops]
    text: >-
      If pods used up the memory, give them limits, and reserve some with `spec.kubelet.kubeReserved` and
      `systemReserved`.
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u kubelet -n 100` on that node
    unlessPresent: ['kubelet[', 'kubelet:']
examples:
  match:
    - 'Ready   Unknown   NodeStatusUnknown   Kubelet stopped posting node status.'
    - 'skipping pod synchronization - PLEG is not healthy: pleg was last seen active 3m5.2s ago; threshold is 3m0s'
