slug: scheduler-config-invalid
title: The scheduler rejects its configuration
errorMessage: 'no kind "KubeSchedulerConfiguration" is registered for version'
otherMessages:
  - 'initializing profiles: creating profile for scheduler name'
area: control-plane
deterministic: true
documentation: >-
  The configuration uses an API version or a plugin that this Kubernetes release does not have, so no pod is scheduled.
solutions:
  - >-
    Use `kubescheduler.config.k8s.io/v1` in the `KubeSchedulerConfiguration`, and only the plugins of this release.
needs: [kubernetes-version, manifest]
examples:
  match:
    - '"command failed" err="no kind \"KubeSchedulerConfiguration\" is registered for version \"kubescheduler.config.k8s.io/v1beta2\" in scheme"'
  noMatch:
    - 'kind: KubeSchedulerConfiguration'
