slug: calico-bgp-not-established
title: Calico cannot open BGP sessions with other nodes
errorMessage: BGP not established with
otherMessages:
  - 'BIRD is not ready: BGP not established'
area: networking
transient: true
documentation: >-
  calico-node exchanges pod routes with the other nodes over TCP port 179, and is not ready while the listed peers do
  not answer. A few seconds of this are normal when a node starts.
commonSituations:
  - A firewall or security group blocks TCP 179 between nodes.
  - Calico detected the address of the wrong interface, such as a Docker bridge.
  - The listed peers are down, or are Node objects whose machines are gone.
solutions:
  - where: issue
    text: >-
      Compare the listed addresses with `kubectl get nodes -o wide`. An address that is not a node's was detected
      wrongly.
  - products: [kops]
    text: To fix the detection, set `spec.networking.calico.ipv4AutoDetectionMethod`, for example to `interface=ens.*`.
    applies: update
  - products: [eks, kubeadm]
    text: >-
      To fix the detection, set `IP_AUTODETECTION_METHOD` on the calico-node DaemonSet, for example to
      `kubernetes-internal-ip`.
  - Allow TCP 179 between the cluster's nodes only, and IP protocol 4 if Calico uses IP-in-IP.
needs: [manifest]
links:
  - title: Calico on kOps
    url: https://kops.sigs.k8s.io/networking/calico/
examples:
  match:
    - 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 172.20.41.7,172.20.77.9'
