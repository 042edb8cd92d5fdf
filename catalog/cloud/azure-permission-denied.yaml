slug: azure-permission-denied
title: Azure denies this identity an action
errorMessage: 'ERROR CODE: AuthorizationFailed'
otherMessages:
  - Code="AuthorizationFailed"
  - message: does not have authorization to perform action '%s'
    captures: [action]
area: cloud
distinguishedBy: [action]
documentation: >-
  The identity is signed in, but none of its roles allows this at that scope. A role that was just granted can take
  several minutes to apply.
commonSituations:
  - >-
    The action is `Microsoft.Authorization/roleAssignments/write`: kOps gives the machines their roles, which
    Contributor may not do.
  - The subscription is not the one in which the identity has its roles.
solutions:
  - 'List its roles: `az role assignment list --assignee <id> --all --output table`.'
  - warning: The second role lets it grant any role in the subscription.
    text: Give it Contributor on the subscription, and Role Based Access Control Administrator for role assignments.
links:
  - title: kOps on Azure
    url: https://kops.sigs.k8s.io/getting_started/azure/#managed-identities
examples:
  match:
    - 'ERROR CODE: AuthorizationFailed'
    - '"message": "The client ''ci'' with object id ''0a1b'' does not have authorization to perform action ''Microsoft.Authorization/roleAssignments/write'' over scope ''/subscriptions/0a1b''"'
