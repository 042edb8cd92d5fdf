slug: helm-name-taken
title: A Helm release with this name already exists
errorMessage: cannot re-use a name that is still in use
otherMessages:
  - cannot reuse a name that is still in use
area: dependencies
documentation: '`helm install` only creates, and an earlier run left a release of that name in the namespace.'
solutions:
  - Use `helm upgrade --install` if it is the same release, or else choose another name.
examples:
  match:
    - 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'
  noMatch:
    - 'Release "widget" does not exist. Installing it now.'
