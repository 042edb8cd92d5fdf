slug: nfs-helper-missing
title: The node has no helper program for this kind of mount
errorMessage: bad option; for several filesystems (e.g. nfs, cifs) you might need
area: node
documentation: Mounting NFS or CIFS needs a package that the image lacks. kOps stopped installing the NFS one in 1.24.
solutions:
  - products: [kops]
    text: Add `nfs-common` (Debian, Ubuntu) or `nfs-utils` (others) to `spec.packages`; for CIFS, `cifs-utils`.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Install `nfs-common`, `nfs-utils` or `cifs-utils` on the nodes.
examples:
  match:
    - 'mount: /var/lib/kubelet/pods/0abc/volumes/kubernetes.io~nfs/data: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'
  noMatch:
    - 'mount.nfs: Connection timed out'
