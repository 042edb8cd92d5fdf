slug: container-runtime-down
title: The kubelet cannot talk to the container runtime
errorMessage: 'validate service connection: %sCRI v1 runtime API'
otherMessages:
  - unknown service runtime.v1
  - container runtime is down
  - 'containerd.sock: connect: connection refused'
  - 'containerd.sock: connect: no such file or directory'
  - 'containerd.service: Main process exited, code=exited'
area: nodeup
role: symptom
symptomOf: [containerd-config-invalid, containerd-config-version, glibc-too-old, service-program-missing]
transient: true
recoveredBy:
  - Successfully registered node
documentation: containerd is not running, or does not serve the version of the CRI that the kubelet needs.
commonSituations:
  - containerd rejects its configuration, or its `cri` plugin is disabled or failed to load.
  - containerd is older than 1.6, which Kubernetes 1.26 and later require.
solutions:
  - where: issue
    text: On the machine, run `sudo journalctl -u containerd -n 50` and `containerd --version`.
  - where: ci
    text: Read `containerd.log` in the machine's logs.
  - products: [kops]
    text: >-
      Remove `spec.containerd.version` and `spec.containerd.configOverride` to return to the tested defaults.
      `configAdditions` changes single settings.
    applies: update
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u containerd -n 50`
    unlessPresent: ['containerd[']
links:
  - title: containerd settings in kOps
    url: https://kops.sigs.k8s.io/cluster_spec/#containerd
examples:
  match:
    - 'failed to run Kubelet: validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/containerd/containerd.sock"'
    - 'skipping pod synchronization - container runtime is down'
