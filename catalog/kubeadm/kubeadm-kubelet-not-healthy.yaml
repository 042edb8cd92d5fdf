slug: kubeadm-kubelet-not-healthy
title: kubeadm gave up waiting for the kubelet or the control plane
errorMessage: It seems like the kubelet isn't running or healthy
otherMessages:
  - The kubelet is not healthy after
  - error execution phase wait-control-plane
  - 'error execution phase kubelet-start: error uploading crisocket'
  - couldn't initialize a Kubernetes cluster
  - The API server is not healthy after
  - '[kubelet-check] Initial timeout of'
  - error execution phase kubelet-wait-bootstrap
  - '[control-plane-check] %s is not healthy after'
area: kubeadm
role: symptom
transient: true
recoveredBy:
  - This node has joined the cluster
  - control-plane has initialized successfully
documentation: >-
  kubeadm wrote its files and started the kubelet, but the node did not come up in time. The reason is in the kubelet's
  log, or in that of a control-plane container.
commonSituations:
  - The kubelet exits because swap is on, or its cgroup setup differs from the runtime's.
  - The API server or etcd crashes, or its image cannot be pulled.
  - The control-plane endpoint does not lead to a running API server.
solutions:
  - where: issue
    text: Run `sudo journalctl -u kubelet -n 50`.
  - where: issue
    text: >-
      If the kubelet is running, find the container that exited with `sudo crictl ps -a`, and run `sudo crictl logs
      <container>`.
  - where: ci
    text: >-
      Have the job print `sudo journalctl -u kubelet -n 100` and the logs under `/var/log/pods/` when it fails. With
      kind, `--retain` and `kind export logs` keep them.
ask:
  - text: the output of `sudo journalctl -u kubelet -n 50`
    unlessPresent: ['kubelet[', 'kubelet:']
links:
  - title: Troubleshooting kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
examples:
  match:
    - '[kubelet-check] The kubelet is not healthy after 4m0.001s'
    - "error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster"
    - '[control-plane-check] kube-apiserver is not healthy after 4m0.000512s'
