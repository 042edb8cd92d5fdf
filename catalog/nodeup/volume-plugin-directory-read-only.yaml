slug: volume-plugin-directory-read-only
title: The volume plugin directory is on a read-only file system
errorMessage: 'mkdir /usr/libexec/kubernetes%s: read-only file system'
area: nodeup
documentation: >-
  The default directory for volume plugins is under `/usr`, which is read-only on Flatcar and similar images, so a pod
  that mounts it cannot start.
commonSituations:
  - products: [kops]
    text: >-
      The image is Flatcar, but `spec.image` is an ID or a name without `flatcar`, so kOps did not choose another
      directory.
solutions:
  - products: [kops]
    text: >-
      Set `spec.kubelet.volumePluginDirectory: /var/lib/kubelet/volumeplugins/`. Only machines launched afterwards get
      the change.
    applies: update
  - products: [eks, kubeadm]
    text: Point the kubelet's `volumePluginDir`, and any `hostPath` that mounts it, at a writable directory.
links:
  - title: The volume plugin directory
    url: https://kops.sigs.k8s.io/cluster_spec/#configure-a-flex-volume-plugin-directory
examples:
  match:
    - 'MountVolume.SetUp failed for volume "flexvol-driver-host" : mkdir /usr/libexec/kubernetes: read-only file system'
