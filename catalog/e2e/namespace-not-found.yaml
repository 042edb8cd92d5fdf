slug: namespace-not-found
title: A command names a namespace that does not exist
errorMessage: 'Error from server (NotFound): %snamespaces %q not found'
captures: [_, namespace]
area: e2e
generic: true
documentation: The cluster has no namespace `{namespace}`.
solutions:
  - >-
    Create it first with `kubectl create namespace {namespace}`, or check that the kubeconfig points at the intended
    cluster.
examples:
  match:
    - 'Error from server (NotFound): error when creating "pod.yaml": namespaces "shop" not found'
  noMatch:
    - 'Error from server (NotFound): pods "web-0" not found'
