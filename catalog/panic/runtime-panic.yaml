slug: runtime-panic
title: The program crashed on a Go runtime error
errorMessage: 'panic: runtime error: index out of range'
otherMessages:
  - 'panic: runtime error: slice bounds out of range'
  - 'panic: runtime error: integer divide by zero'
  - 'panic: assignment to entry in nil map'
  - 'panic: interface conversion:'
  - 'panic: reflect'
  - 'fatal error: concurrent map'
  - 'fatal error: stack overflow'
area: panic
generic: true
documentation: >-
  This is a bug in the program that crashed, usually set off by input that it did not expect. The first lines of the
  stack trace under `goroutine` show where.
commonSituations:
  - A list, flag or environment variable is empty, or lacks a separator that the code looks for.
solutions:
  - >-
    Find the first frame of the trace that is in the program's own code, and check the value that it reads at that line.
  - where: issue
    products: [kops]
    text: Try the latest kOps patch release, since most crashes are fixed soon after they are reported.
needs: [commands]
ask:
  - text: the whole stack trace, from `panic:` to the end
    unlessPresent: [goroutine]
examples:
  match:
    - 'panic: runtime error: index out of range [0] with length 0'
    - 'fatal error: concurrent map writes'
