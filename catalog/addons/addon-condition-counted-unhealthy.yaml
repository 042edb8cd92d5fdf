slug: addon-condition-counted-unhealthy
title: An addon never counts as applied because of a condition that is normally false
errorMessage: 'status.conditions indicates object %s is not ready: %s"type":"Paused"'
otherMessages:
  - 'status.conditions indicates object %s.keda.sh:%s is not ready: %s"type":"Active"'
  - 'status.conditions indicates object %s.keda.sh:%s is not ready: %s"type":"Fallback"'
area: addons
products: [kops]
versions: <1.37
bug:
  introducedIn: '1.25'
  fixedIn: [1.36.2]
  pullRequests: [18657]
documentation: >-
  The addon manager took any condition that is `False` as a failure, even `Paused` on a working KEDA object. It applies
  the addon again without end, and from kOps 1.36 the `kops-channels` pod stays unready, which fails validation.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
examples:
  match:
    - 'health.go:110] status.conditions indicates object ScaledJob.keda.sh:ci/runner is not ready: {"status":"False","type":"Paused"}'
    - 'status.conditions indicates object ScaledObject.keda.sh:shop/web is not ready: {"status":"False","type":"Active"}'
  noMatch:
    - 'status.conditions indicates object ScaledObject.keda.sh:shop/web is not ready: {"status":"False","type":"Ready"}'
