slug: container-config-missing
title: A container needs a Secret or ConfigMap that is not there
errorMessage: "couldn't find key %s in Secret %s"
captures: [key, object]
otherMessages:
  - "couldn't find key %s in ConfigMap %s"
  - message: 'CreateContainerConfigError: "secret %q not found'
    captures: [object]
  - message: 'CreateContainerConfigError: "configmap %q not found'
    captures: [object]
area: addons
transient: true
documentation: >-
  The container's environment refers to `{object}`, and the kubelet will not start it until that exists with the right
  keys.
solutions:
  - Create the object or the key in the pod's namespace, or correct the reference.
examples:
  match:
    - "Error: couldn't find key token in Secret kube-system/cloud-credentials"
  noMatch:
    - "couldn't find key in map"
