slug: nil-pointer-panic
title: The program crashed on a nil pointer
errorMessage: 'panic: runtime error: invalid memory address'
otherMessages:
  - Observed a panic%sinvalid memory address
area: panic
generic: true
documentation: >-
  This is a bug in the program that crashed, even when unusual input sets it off. The first lines of the stack trace
  under `goroutine` show where.
commonSituations:
  - products: [kops]
    text: The spec omits an optional section, or combines settings, in a way that the code does not expect.
  - products: [kops]
    text: A cloud resource that kOps found lacks a field, or was deleted while kOps ran.
solutions:
  - >-
    Find the first frame of the trace that is in the program's own code; its file and function name the feature
    involved.
  - where: issue
    products: [kops]
    text: >-
      Try the latest kOps patch release, since most crashes are fixed soon after they are reported. Until then, set or
      remove the part of the spec that the frame points to.
needs: [commands, manifest]
ask:
  - text: the whole stack trace, from `panic:` to the end
    unlessPresent: [goroutine]
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'store_test.go:40: recovered as expected: runtime error: invalid memory address or nil pointer dereference'
