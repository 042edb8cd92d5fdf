slug: node-not-ready
title: A node joined the cluster but is not ready
errorMessage: node %q of role %q is not ready
captures: [node, _]
otherMessages:
  - node "%s" is not ready
  - master "%s" is not ready
area: validation
role: symptom
symptomOf:
  - nodes-not-joined
  - critical-pod-not-ready
  - cni-not-initialized
  - calico-node-not-ready
  - cilium-agent-not-running
  - kubelet-exited
  - kubelet-services-not-read
  - container-runtime-down
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  The kubelet registered the node, but does not report it as `Ready`, or the node's network is marked unavailable. That
  is normal for a minute or two after it joins.
commonSituations:
  - The CNI pod on the node is not running, so the node has no pod network.
  - The kubelet or containerd has stopped, often for lack of memory or disk.
solutions:
  - where: issue
    text: Run `kubectl describe node {node}` and read the messages under `Conditions`.
  - where: issue
    text: >-
      Run `kubectl -n kube-system get pods --field-selector spec.nodeName={node}`, and read the log of the CNI pod if it
      is not `Running`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump`, read `kubelet.log` in the folder named after {node} or after its IP
      address. With `--k8s-resources`, the node's conditions are in `cluster-info/nodes.yaml`.
needs: [manifest]
ask:
  - text: the `Conditions` from `kubectl describe node {node}`
    unlessPresent: [KubeletNotReady, NodeStatusUnknown, 'kubelet[']
links:
  - title: Troubleshooting the CNI
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#cni
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'Node i-0a1b2c3d4e5f60718 node "i-0a1b2c3d4e5f60718" of role "node" is not ready'
    - 'Node ip-172-20-40-10.ec2.internal master "ip-172-20-40-10.ec2.internal" is not ready'
  noMatch:
    - 'the node is not ready'
    - 'After the upgrade, the master node is not ready.'
