slug: node-disk-full
title: A node's root volume is full
errorMessage: '/var/lib/containerd/%s: no space left on device'
otherMessages:
  - '/var/lib/kubelet/%s: no space left on device'
  - '/var/cache/nodeup/%s: no space left on device'
  - 'The node was low on resource: ephemeral-storage'
area: nodeup
documentation: >-
  Images, container logs and nodeup's downloads share the root volume. Once it is full, images cannot be pulled and pods
  are evicted.
solutions:
  - where: issue
    text: On the machine, run `df -h /` and `sudo du -xh --max-depth=2 /var | sort -h | tail`.
  - products: [kops]
    text: Raise the instance group's `spec.rootVolumeSize`. Only machines launched afterwards get the larger volume.
    applies: update
  - products: [eks, kubeadm]
    text: Give the nodes a larger disk.
links:
  - title: Changing the root volume
    url: https://kops.sigs.k8s.io/tutorial/working-with-instancegroups/#changing-the-root-volume-size-or-type
examples:
  match:
    - 'failed to extract layer sha256:0123abcd: write /var/lib/containerd/tmpmounts/containerd-mount1/usr/bin/app: no space left on device'
