slug: glibc-too-old
title: A program needs a newer C library than the machine has
errorMessage: "libc.so.6: version `GLIBC_%s' not found"
area: node
documentation: The program was built for a newer system than the one that runs it, so it cannot start.
solutions:
  - Use a newer operating system image, or a build of the program for the older one.
examples:
  match:
    - "containerd[812]: /usr/bin/containerd: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /usr/bin/containerd)"
  noMatch:
    - 'ldd (GNU libc) 2.34'
