slug: inotify-limit
title: The machine has run out of inotify instances or watches
errorMessage: 'inotify_init: too many open files'
otherMessages:
  - 'inotify_add_watch %s: no space left on device'
  - 'failed to create fsnotify watcher: too many open files'
  - 'Failed to allocate directory watch: Too many open files'
area: node
documentation: >-
  The kernel limits inotify for each user, and most containers on a node run as the same one. The disk is not full.
solutions:
  - >-
    Raise the sysctls `fs.inotify.max_user_instances` and `fs.inotify.max_user_watches`; in kOps, with
    `spec.sysctlParameters`.
examples:
  match:
    - '"Failed to start cAdvisor" err="inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device"'
  noMatch:
    - 'write /var/log/app.log: no space left on device'
