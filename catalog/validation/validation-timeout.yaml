slug: validation-timeout
title: The cluster did not become healthy in time
errorMessage: wait time exceeded during validation
otherMessages:
  - cluster did not validate within
  - not healthy after update, stopping rolling-update
  - error validating cluster after removing a node
unless:
  - 'did not validate within deadline:'
area: validation
role: symptom
symptomOf:
  - nodes-not-joined
  - node-not-ready
  - critical-pod-not-ready
  - critical-pod-pending
  - instance-group-too-small
  - instance-group-missing
  - control-plane-pod-missing
  - component-unhealthy
  - dns-placeholder
  - api-unreachable
  - api-connection-refused
products: [kops]
documentation: >-
  kOps checked the cluster until its time ran out, and at least one check still failed. The last `VALIDATION ERRORS`
  table or `Cluster did not pass validation` line before this one says which.
commonSituations:
  - A new machine did not join, or a critical pod did not become ready on it.
  - The API server never came up.
solutions:
  - where: issue
    text: Run `kops validate cluster --name {cluster}` to see what still fails.
  - where: issue
    text: >-
      If it passes now, the cluster was only slow. Run the command again with a longer `--wait` (validate) or
      `--validation-timeout` (rolling-update).
  - where: ci
    text: >-
      Find the last failed check above this line, then read that machine's or pod's log in the artifacts of `kops
      toolbox dump --name {cluster} --dir artifacts`.
needs: [manifest]
ask:
  - text: the output of `kops validate cluster --name {cluster}`
    unlessPresent: [VALIDATION ERRORS, did not pass validation]
links:
  - title: Troubleshooting
    url: https://kops.sigs.k8s.io/operations/troubleshoot/
filePath: cmd/kops/validate_cluster.go
examples:
  match:
    - 'Error: validation failed: wait time exceeded during validation'
    - 'E0301 10:30:00.000000 4100 instancegroups.go:506] Cluster did not validate within 15m0s'
    - 'master not healthy after update, stopping rolling-update: "error validating cluster after removing a node: cluster did not validate within a duration of \"5m0s\""'
