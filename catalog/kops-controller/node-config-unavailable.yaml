slug: node-config-unavailable
title: kops-controller cannot load the configuration for a new machine
errorMessage: failed to build node config
otherMessages:
  - error loading NodeupConfig %q
  - did not find InstanceGroup for node
  - did not find owner for node
area: kops-controller
role: symptom
products: [kops]
documentation: >-
  The machine was recognised, but its instance group's `nodeupconfig.yaml` could not be read from the state store.
commonSituations:
  - The instance group was created or renamed, and the change was not fully applied.
  - The control plane's credentials for the state store are missing or have expired.
  - The machine lacks the tag that names its instance group.
solutions:
  - where: issue
    text: >-
      Run `kubectl -n kube-system logs -l k8s-app=kops-controller --tail=500 | grep 'node config'` for the whole error.
  - text: Every group's file must be under `igconfig/` in the state store, where an update writes it.
    applies: update
needs: [manifest]
links:
  - title: kops-controller
    url: https://kops.sigs.k8s.io/architecture/kops-controller/
filePath: cmd/kops-controller/pkg/server/node_config.go
examples:
  match:
    - 'kops-controller returned status code 400: failed to build node config'
    - 'bootstrap failed to build node config: error loading NodeupConfig "s3://example-state/dev.example.com/igconfig/node/nodes/nodeupconfig.yaml": file does not exist'
