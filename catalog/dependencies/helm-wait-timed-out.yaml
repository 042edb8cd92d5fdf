slug: helm-wait-timed-out
title: Helm gave up waiting for the release to become ready
errorMessage: 'INSTALLATION FAILED: context deadline exceeded'
otherMessages:
  - 'UPGRADE FAILED: context deadline exceeded'
  - 'INSTALLATION FAILED: %stimed out waiting for the condition'
  - 'UPGRADE FAILED: %stimed out waiting for the condition'
area: dependencies
role: symptom
symptomOf:
  [
    image-not-found,
    image-pull-denied,
    image-pull-rate-limited,
    image-pull-failed,
    container-crash-loop,
    pod-unschedulable,
  ]
documentation: A pod or a hook of the release was not ready within `--timeout`. Helm does not say which, or why.
solutions:
  - >-
    Look at `kubectl get pods` and `kubectl get events` in the release's namespace, and at the log of the pod that is
    not ready.
examples:
  match:
    - 'Error: INSTALLATION FAILED: failed post-install: timed out waiting for the condition'
  noMatch:
    - 'rpc error: context deadline exceeded'
