slug: calico-address-detection
title: Calico cannot settle on an address for the node
errorMessage: Calico node %s is already using the IPv4 address
otherMessages:
  - Unable to auto-detect an IPv4 address
  - Couldn't autodetect an IPv4 address
area: networking
documentation: >-
  calico-node needs one address that is unique to its node. It found none, or one that is registered to another node,
  and exits.
commonSituations:
  - A new machine got the address of a deleted one whose Node object still exists.
  - >-
    The detection method names an interface that this image lacks, or picks a bridge that has the same address
    everywhere.
solutions:
  - where: issue
    text: If the message names a node whose machine is gone, run `kubectl delete node <node>`.
    warning: Kubernetes also forgets the pods bound to that node.
  - products: [kops]
    text: >-
      Set `spec.networking.calico.ipv4AutoDetectionMethod` to match the machine's interface, for example
      `interface=ens.*`.
    applies: update
  - products: [eks, kubeadm]
    text: Set `IP_AUTODETECTION_METHOD` on the calico-node DaemonSet, for example to `kubernetes-internal-ip`.
needs: [manifest]
links:
  - title: Calico on kOps
    url: https://kops.sigs.k8s.io/networking/calico/
examples:
  match:
    - "[WARNING][8] startup.go 1002: Calico node 'ip-172-20-41-7.ec2.internal' is already using the IPv4 address 172.20.41.7."
    - '[WARNING][8] startup.go 631: Unable to auto-detect an IPv4 address using interface regexes [eth0]: no valid host interfaces found'
