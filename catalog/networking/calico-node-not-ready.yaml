slug: calico-node-not-ready
title: Calico is not ready on the node
errorMessage: calico/node is not ready
otherMessages:
  - BIRD is not ready
  - felix is not ready
  - Felix is not live
  - '/var/lib/calico/nodename: no such file or directory'
  - No configured Calico pools
area: networking
role: symptom
transient: true
symptomOf: [calico-bgp-not-established, service-ip-unreachable, image-pull-failed]
documentation: >-
  calico-node has not finished starting, so pods on the node get no network. This is normal for a moment after boot; if
  it lasts, calico-node's own log has the reason.
commonSituations:
  - calico-node cannot reach the API server, or Typha where that is enabled.
  - 'It cannot program the kernel: a module is missing, or it uses another iptables backend than the host.'
  - Calico was removed, but its file is still in `/etc/cni/net.d`.
solutions:
  - where: issue
    text: >-
      Find the node's pod with `kubectl get pods -A -l k8s-app=calico-node -o wide`, and run `kubectl -n kube-system
      logs <pod> -c calico-node --tail=100`.
  - where: issue
    warning: A pod that has no controller is not recreated.
    text: Once it is ready, delete the pods that are still stuck, so that they are created afresh.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read
      `cluster-info/kube-system/calico-node-*/calico-node.log`.
needs: [manifest]
ask:
  - text: the log of the calico-node pod that is not ready
    unlessPresent: [startup.go, felix/]
links:
  - title: Calico on kOps
    url: https://kops.sigs.k8s.io/networking/calico/
examples:
  match:
    - 'Readiness probe failed: calico/node is not ready: felix is not ready: readiness probe reporting 503'
    - 'calico/node is not ready: BIRD is not ready: Error querying BIRD: unable to connect to BIRDv4 socket'
    - 'Failed to create pod sandbox: plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running'
    - 'NetworkPlugin cni failed to set up pod "kube-dns-5f7c_kube-system" network: No configured Calico pools'
