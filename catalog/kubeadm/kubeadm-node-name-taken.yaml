slug: kubeadm-node-name-taken
title: The cluster already has a ready node of this name
errorMessage: a Node with name %q and status %q already exists in the cluster
captures: [node, _]
area: kubeadm
documentation: Node names must be unique, and kubeadm uses the machine's host name unless told otherwise.
commonSituations:
  - The machine is a clone that kept its host name, or was reset a moment ago.
solutions:
  - If {node} is another machine, change this one's host name or join with `--node-name <name>`.
  - text: If it is this machine's old record, run `kubectl delete node {node}` and join again.
    warning: Kubernetes also forgets the pods bound to that node.
examples:
  match:
    - 'error execution phase kubelet-start: a Node with name "worker-1" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node'
