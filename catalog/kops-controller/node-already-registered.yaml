slug: node-already-registered
title: kops-controller refuses a machine whose node name is already in use
errorMessage: already exists; denying to avoid node-impersonation attacks
otherMessages:
  - kops-controller returned status code 409
  - bootstrap returned status code 409
area: kops-controller
products: [kops]
documentation: >-
  kops-controller issues no certificates for a name that belongs to a ready Node, and nodeup exits on that answer. That
  is expected when a working machine reboots, but it keeps a new machine out.
commonSituations:
  - A new machine has the name or address of one whose Node has not been removed yet.
solutions:
  - where: issue
    text: Run `kubectl get nodes -o wide`. If the Node is this same machine and is ready, nothing is wrong.
  - where: issue
    text: >-
      If it belongs to a machine that is gone, run `kubectl delete node NAME`, then `sudo systemctl restart
      kops-configuration.service` on the new machine.
    warning: Deleting a Node removes the pods that are bound to it.
  - where: ci
    text: Compare the Node's `providerID` in `cluster-info/nodes.yaml` in the artifacts with the new machine's ID.
filePath: cmd/kops-controller/pkg/server/server.go
examples:
  match:
    - 'bootstrap 10.0.0.5:41234 node "nodes-1" already exists; denying to avoid node-impersonation attacks'
    - 'I0301 10:00:00.000000 812 client.go:127] kops-controller returned status code 409'
