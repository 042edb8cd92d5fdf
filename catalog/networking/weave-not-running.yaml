slug: weave-not-running
title: Weave Net is not running on the node
errorMessage: dial tcp 127.0.0.1:6784
area: networking
role: symptom
transient: true
symptomOf: [service-ip-unreachable, image-pull-failed]
documentation: >-
  Pods get their addresses from the Weave router on local port 6784, which is not answering. Weave Net is no longer
  maintained, and kOps does not offer it from Kubernetes 1.23.
commonSituations:
  - The `weave` container was killed for exceeding its memory limit.
  - It cannot reach the API server, or its address range overlaps a route on the host.
solutions:
  - where: issue
    text: >-
      Find the node's pod with `kubectl -n kube-system get pods -l name=weave-net -o wide`, and run `kubectl -n
      kube-system logs <pod> -c weave --previous`.
  - where: issue
    products: [kops]
    text: If it was `OOMKilled`, raise `spec.networking.weave.memoryLimit`.
    applies: update
  - where: ci
    text: In the artifacts of `kops toolbox dump`, search the node's `kubelet.log` for `weave`.
needs: [manifest]
links:
  - title: Switching the network provider
    url: https://kops.sigs.k8s.io/networking/#switching-between-networking-providers
examples:
  match:
    - 'NetworkPlugin cni failed to set up pod "web-0_default" network: unable to allocate IP address: Post http://127.0.0.1:6784/ip/5be1: dial tcp 127.0.0.1:6784: connect: connection refused'
