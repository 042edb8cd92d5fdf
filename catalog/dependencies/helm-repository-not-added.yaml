slug: helm-repository-not-added
title: "Helm does not know the chart's repository: run `helm repo add`"
errorMessage: no repository definition for
otherMessages:
  - 'Error: repo %s not found'
  - 'FAILED: repo %s not found'
  - no cached repo found. (try 'helm repo update')
area: dependencies
deterministic: true
documentation: Helm keeps its repositories on each machine, and a fresh runner has none.
solutions:
  - Run `helm repo add NAME URL` and `helm repo update` before this command.
examples:
  match:
    - 'Error: INSTALLATION FAILED: repo shop not found'
  noMatch:
    - '"shop" has been added to your repositories'
