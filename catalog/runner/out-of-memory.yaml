slug: out-of-memory
title: A process ran out of memory
errorMessage: 'fatal error: runtime: out of memory'
otherMessages:
  - 'fatal error: out of memory'
  - JavaScript heap out of memory
  - 'Out of memory: Kill'
  - 'java.lang.OutOfMemoryError: Java heap space'
  - Killed signal terminated program
area: runner
generic: true
documentation: >-
  The process reached its own memory limit, or the kernel killed it because the machine or container had none left.
solutions:
  - text: Run fewer things at once, or use a machine with more memory.
    printedBy:
      - shell
  - text: Raise the container's memory limit, or use a larger machine type.
    printedBy:
      - machine
      - pod
  - where: ci
    text: 'For a heap limit, raise it: `NODE_OPTIONS=--max-old-space-size=4096` for Node.js, or `-Xmx4g` for Java.'
examples:
  match:
    - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
    - 'kernel: Out of memory: Killed process 4100 (compile) total-vm:9000000kB'
