slug: kubeconfig-context-missing
title: The kubeconfig has no context for this cluster
errorMessage: 'load kubecfg settings for %s: context %q does not exist'
captures: [_, context]
otherMessages:
  - 'loading kubecfg settings for %s: context %q does not exist'
  - message: 'context was not found for specified context: %s'
    captures: [context]
  - message: 'no context exists with the name: %q'
    captures: [context]
  - message: context %q in kubecfg not found
    captures: [context]
area: api-access
documentation: This machine's kubeconfig has no context called `{context}`.
commonSituations:
  - products: [kops]
    text: kOps looks for the context that has the cluster's name.
  - The cluster was created on another machine or in another job, or has not been built yet.
  - The context was renamed, or `KUBECONFIG` names another file.
solutions:
  - List the contexts with `kubectl config get-contexts`.
  - products: [kops]
    versions: '>=1.22'
    text: Write the missing one with `kops export kubeconfig --name {cluster} --admin`.
  - where: issue
    products: [kops]
    versions: <1.22
    text: >-
      Before kOps 1.22, write the kubeconfig with `kops export kubecfg --name {cluster}`, adding `--admin` from 1.19 on.
links:
  - title: Configuring kubectl
    url: https://kops.sigs.k8s.io/getting_started/kubectl/
examples:
  match:
    - 'Error: validation failed: cannot load kubecfg settings for "dev.example.com": context "dev.example.com" does not exist'
    - 'error: no context exists with the name: "dev.example.com"'
