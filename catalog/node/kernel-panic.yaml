slug: kernel-panic
title: The machine's kernel crashed
errorMessage: 'Kernel panic - not syncing:'
otherMessages:
  - 'BUG: kernel NULL pointer dereference'
  - 'BUG: unable to handle page fault for address'
area: node
documentation: >-
  The kernel hit a fault that it cannot recover from. The trace after this line names the driver or subsystem.
solutions:
  - 'Use an image with another kernel: the one that last worked, or a newer one.'
examples:
  match:
    - '[   41.200000] Kernel panic - not syncing: Fatal exception in interrupt'
  noMatch:
    - 'Command line: BOOT_IMAGE=/vmlinuz root=/dev/sda1 panic=-1'
