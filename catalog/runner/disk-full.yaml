slug: disk-full
title: The disk is full
errorMessage: no space left on device
otherMessages:
  - There is not enough space on the disk
  - You are running out of disk space
unless:
  - inotify
  - file watchers
area: runner
symptomOf: [node-disk-full]
generic: true
documentation: >-
  A write failed, or is about to, because the file system has no free space or inodes. Errors that follow are usually a
  result of this.
solutions:
  - where: ci
    warning: On a shared runner, pruning removes other jobs' images too.
    text: >-
      Add `df -h` before the failing step to see what is full. Then remove what the job no longer needs, as with `docker
      system prune --all --force`, or use a larger runner.
    printedBy:
      - shell
  - where: issue
    text: On the machine, run `df -h` and `df -i` to find the full file system.
  - where: issue
    products: [kops]
    text: If it is a node's root volume, raise the instance group's `spec.rootVolumeSize`.
examples:
  match:
    - 'write /tmp/go-build1234/b001/exe/a.out: no space left on device'
  noMatch:
    - 'inotify_add_watch /sys/fs/cgroup/memory: no space left on device'
