slug: wrong-architecture
title: A program was built for another CPU architecture
errorMessage: 'exec /%s: exec format error'
otherMessages:
  - 'exec user process caused: exec format error'
  - 'Failed to execute /%s: Exec format error'
  - 'Failed at step EXEC spawning %s: Exec format error'
area: node
symptomOf: [kops-binary-unusable]
generic: true
documentation: >-
  The kernel cannot run this file. Usually an amd64 image or binary is on an arm64 machine, or the reverse. A script
  without a `#!` line, or a truncated file, gives the same error.
solutions:
  - >-
    Use an image or binary that is built for the machine. `docker buildx imagetools inspect IMAGE` lists an image's
    platforms; a digest may pin just one of them.
examples:
  match:
    - 'exec /usr/local/bin/controller: exec format error'
  noMatch:
    - 'exec /usr/local/bin/controller: no such file or directory'
