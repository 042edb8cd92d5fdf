slug: pod-creation-forbidden
title: The API server does not admit a pod
errorMessage: 'is forbidden: violates PodSecurity %q'
captures: [level]
otherMessages:
  - message: 'is forbidden: exceeded quota: %s, requested'
    captures: [quota]
  - message: 'is forbidden: failed quota: %s: must specify'
    captures: [quota]
area: addons
generic: true
documentation: >-
  The namespace's Pod Security level or a ResourceQuota rules the pod out, so it never appears. The rest of the line
  lists what is wrong.
solutions:
  - Change the pod's `securityContext` or resources to fit, or raise the quota.
examples:
  match:
    - 'Error creating: pods "web-" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=8, limited: cpu=8'
  noMatch:
    - 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'
