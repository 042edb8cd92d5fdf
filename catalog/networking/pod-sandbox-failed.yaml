slug: pod-sandbox-failed
title: A pod cannot start because its sandbox could not be created
errorMessage: Failed to create pod sandbox
otherMessages:
  - Failed create pod sandbox
  - FailedCreatePodSandBox
  - NetworkPlugin cni failed to set up pod
  - failed to setup network for sandbox
  - cannot join network of a non running container
area: networking
role: symptom
transient: true
generic: true
symptomOf:
  [
    cni-not-initialized,
    calico-node-not-ready,
    cilium-agent-not-running,
    flannel-subnet-env-missing,
    weave-not-running,
    vpc-cni-ipamd-not-running,
    image-pull-failed,
    service-ip-unreachable,
  ]
documentation: >-
  Before a pod's containers start, the runtime creates its sandbox and asks the network plugin for an address. That
  failed, so the pod stays in `ContainerCreating`. The end of the event gives the runtime's or the plugin's reason.
commonSituations:
  - The network plugin's pod on that node is not ready.
  - >-
    A previous network plugin left its file in `/etc/cni/net.d`, where the first name in alphabetical order wins.
solutions:
  - where: issue
    text: >-
      Run `kubectl get pods -A -o wide`. If the stuck pods share a node, read the log of the network plugin's pod there.
  - where: issue
    text: On that node, run `ls /etc/cni/net.d` and `sudo journalctl -u containerd -n 50`.
  - where: ci
    text: In the artifacts of `kops toolbox dump`, read that node's `containerd.log` and `kubelet.log`.
needs: [manifest]
links:
  - title: Troubleshooting the CNI on kOps
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#cni
examples:
  match:
    - 'Warning FailedCreatePodSandBox 12s kubelet Failed to create pod sandbox: rpc error: code = DeadlineExceeded desc = context deadline exceeded'
    - 'Error response from daemon: cannot join network of a non running container: 3f1c9a7be204'
