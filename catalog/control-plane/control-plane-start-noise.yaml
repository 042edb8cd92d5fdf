slug: control-plane-start-noise
title: A control-plane component logged a routine complaint
errorMessage: '[-]poststarthook/%s failed: not finished'
otherMessages:
  - 'poststarthook/%s check failed: readyz'
  - 'poststarthook/%s check failed: healthz'
  - no API server IP addresses were listed in storage, refusing to erase all endpoints
  - 'apiserver received an error that is not an metav1.Status%scontext canceled'
  - Neither --kubeconfig nor --master was specified
  - nodePortAddresses is unset; NodePort connections will be accepted on all local IPs
  - Unable to get configmap/extension-apiserver-authentication in kube-system
  - Continuing without authentication configuration. This may treat all requests as anonymous
  - 'is forbidden: User "system:kube-scheduler" cannot list resource'
  - invalid bearer token, service account token has been invalidated
  - because it has no resources.
  - 'error storing status for daemon set%sthe object has been modified'
  - Failed to update statusUpdateNeeded field in actual state of world
area: control-plane
role: harmless
documentation: >-
  Healthy control planes print these while the API server starts and writes its default roles, or when two writers meet.
examples:
  match:
    - '[-]poststarthook/rbac/bootstrap-roles failed: not finished'
  noMatch:
    - 'F0301 10:00:00.000000 11 hooks.go:204] PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition'
