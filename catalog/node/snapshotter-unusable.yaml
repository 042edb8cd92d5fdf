slug: snapshotter-unusable
title: containerd cannot keep images on this file system
errorMessage: does not support d_type
otherMessages:
  - 'snapshotter not loaded: %s: invalid argument'
  - 'failed to find snapshotter %q'
area: node
documentation: >-
  Its snapshotter is not available. `overlayfs` needs the kernel's overlay module, and ext4, or XFS made with `ftype=1`.
solutions:
  - >-
    Put `/var/lib/containerd` on such a file system, and remove any override of `snapshotter` in containerd's
    configuration.
examples:
  match:
    - '/var/lib/containerd/io.containerd.snapshotter.v1.overlayfs does not support d_type. If the backing filesystem is xfs, please reformat with ftype=1 to enable d_type support'
  noMatch:
    - 'level=info msg="loading plugin" id=io.containerd.snapshotter.v1.overlayfs'
