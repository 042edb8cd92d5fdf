slug: etcd-volume-mount-failed
title: The control-plane machine cannot mount its etcd volume
errorMessage: unable to mount master volume
otherMessages:
  - error formatting and mounting disk
area: etcd
products: [kops]
documentation: >-
  The volume is attached, but formatting or mounting it failed, so etcd and the API server do not start. The rest of the
  line has the output of the command that failed.
commonSituations:
  - >-
    The image lacks a tool that the mount needs, or names the device differently from what this kOps expects.
  - The file system on the volume is damaged.
solutions:
  - where: issue
    text: >-
      On the machine, run `lsblk -f` and `sudo dmesg | tail -n 30` to see whether the device is there and has a file
      system.
  - >-
    Use the default image of your kOps release for the control plane, or a newer kOps with the image that you have.
  - where: issue
    text: >-
      Take a snapshot of the volume before any repair with `fsck`, and never format it: it holds the cluster's data.
needs: [manifest]
links:
  - title: Troubleshooting etcd
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#etcd
examples:
  match:
    - 'unable to mount master volume: "error formatting and mounting disk \"/dev/nvme1n1\" on \"/mnt/master-vol-0a1b2c3d4e5f60718\": exit status 32"'
