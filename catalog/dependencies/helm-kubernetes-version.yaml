slug: helm-kubernetes-version
title: The Helm chart does not support this Kubernetes version
errorMessage: 'chart requires kubeVersion: %s which is incompatible with Kubernetes'
area: dependencies
deterministic: true
documentation: >-
  The chart's `kubeVersion` leaves out the cluster's version. Without a cluster, Helm assumes a version of its own.
solutions:
  - Use a chart version that supports the cluster. With `helm template`, pass `--kube-version`.
examples:
  match:
    - 'Error: chart requires kubeVersion: >=1.33.0-0 which is incompatible with Kubernetes v1.30.2'
  noMatch:
    - 'kubeVersion: ">=1.30.0-0"'
