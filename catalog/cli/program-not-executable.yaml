slug: program-not-executable
title: The downloaded program is not marked as executable
errorMessage: 'kops: Permission denied'
otherMessages:
  - 'kubectl: Permission denied'
unless:
  - create
  - mkdir
  - open
  - remove
area: cli
documentation: The shell found the file and may not run it. This has nothing to do with the cluster's permissions.
solutions:
  - Run `chmod +x` on the file that the line names.
  - If it has that mode already, its file system is mounted `noexec`; move it to another.
examples:
  match:
    - '/bin/bash: line 87: /usr/local/bin/kubectl: Permission denied'
  noMatch:
    - 'Warning: Failed to open the file /usr/local/bin/kops: Permission denied'
