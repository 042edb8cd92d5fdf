slug: api-forbidden
title: The client's user may not list the cluster's nodes
errorMessage: 'error listing nodes: nodes is forbidden: User %q'
captures: [user]
otherMessages:
  - 'error listing nodes in cluster: nodes is forbidden: User %q'
  - 'Error from server (Forbidden): nodes is forbidden: User %q'
area: api-access
distinguishedBy: [user]
documentation: >-
  The API server took the request as coming from `{user}`, and RBAC gives that user no access to nodes.
  `system:anonymous` means that no credential arrived at all.
solutions:
  - warning: 'Never bind a role to `system:anonymous` or `system:unauthenticated`: that opens it to everyone.'
    text: >-
      Run `kubectl auth whoami` to see the user and its groups, and bind one of them to a ClusterRole that may read
      nodes.
  - products: [kops]
    versions: '>=1.22'
    text: 'Or act as the administrator: `kops export kubeconfig --name {cluster} --admin`.'
    printedBy:
      - shell
links:
  - title: Configuring kubectl
    url: https://kops.sigs.k8s.io/getting_started/kubectl/
examples:
  match:
    - 'error listing nodes: nodes is forbidden: User "system:anonymous" cannot list resource "nodes" in API group "" at the cluster scope'
