slug: nfs-client-missing
title: The node has no mount helper for this kind of volume
errorMessage: bad option; for several filesystems
area: nodeup
documentation: Mounting NFS or CIFS takes a helper program on the node itself, which its image lacks.
commonSituations:
  - products: [kops]
    versions: '>=1.24'
    text: kOps 1.24 and later no longer install the NFS client.
solutions:
  - products: [kops]
    text: >-
      Add `nfs-common` (`nfs-utils` on RHEL and Amazon Linux, `cifs-utils` for CIFS) to the instance group's
      `spec.packages`.
    applies: rolling-update
  - products: [eks, kubeadm]
    text: Install `nfs-common` or `nfs-utils` (`cifs-utils` for CIFS) in the nodes' image.
links:
  - title: kOps 1.24 release notes
    url: https://kops.sigs.k8s.io/releases/1.24-notes/
examples:
  match:
    - 'Output: mount: /var/lib/kubelet/pods/0a1b/volumes/kubernetes.io~nfs/data: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'
