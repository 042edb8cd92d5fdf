slug: kubelet-node-not-found
title: The kubelet has not managed to register its node
errorMessage: '"Error getting node" err="node %q not found'
captures: [node]
otherMessages:
  - message: kubelet.go:%d] node %q not found
    captures: [_, node]
  - 'failed to get node info: node %q not found'
area: nodeup
role: symptom
symptomOf:
  - api-connection-refused
  - api-unreachable
  - dns-placeholder
  - kubelet-unauthorized
  - etcd-unreachable
  - cni-not-initialized
transient: true
recoveredBy:
  - Successfully registered node
documentation: >-
  The kubelet repeats this until the API has a Node with its name. The reason is in the much rarer `Unable to register
  node` lines between these.
commonSituations:
  - The API server is not up, or cannot be reached from the machine.
  - The API server rejects the kubelet's credentials, or they are for another node name.
solutions:
  - where: issue
    text: On the machine, run `sudo journalctl -u kubelet | grep -i 'register node' | tail -n 5`.
  - where: issue
    products: [kops]
    text: On a control-plane machine, also read the end of `/var/log/kube-apiserver.log` and `/var/log/etcd.log`.
  - where: ci
    text: Search the machine's `kubelet.log` for `Unable to register node`.
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u kubelet | grep -i 'register node' | tail -n 5`
    unlessPresent: [Unable to register node]
examples:
  match:
    - 'E0301 10:00:00.000000 2100 kubelet.go:2412] "Error getting node" err="node \"i-0a1b2c3d4e5f60718\" not found"'
    - 'E0301 10:00:00.000000 2100 kubelet.go:2248] node "ip-172-20-40-10.ec2.internal" not found'
