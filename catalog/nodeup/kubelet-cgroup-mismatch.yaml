slug: kubelet-cgroup-mismatch
title: The kubelet and the container runtime use different cgroup drivers
errorMessage: 'kubelet cgroup driver: %q is different from docker cgroup driver'
otherMessages:
  - expected cgroupsPath to be of format
area: nodeup
documentation: Both must use `systemd`, or both `cgroupfs`. Otherwise the kubelet exits or cannot start any pod.
commonSituations:
  - A custom runtime configuration, or the one in the image, changes the driver.
solutions:
  - products: [kops]
    text: >-
      Remove `spec.kubelet.cgroupDriver` and any driver setting in `spec.containerd.configOverride` or
      `spec.docker.execOpt`, so that kOps sets both.
    applies: update
  - products: [eks, kubeadm]
    text: >-
      Set `cgroupDriver: systemd` for the kubelet, and `SystemdCgroup = true` for containerd or
      `native.cgroupdriver=systemd` for Docker, then restart both.
    warning: Restarting the runtime can restart the node's containers.
needs: [manifest]
links:
  - title: The cgroup driver in kOps
    url: https://kops.sigs.k8s.io/cluster_spec/#cgroupdriver
examples:
  match:
    - 'failed to run Kubelet: misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"'
