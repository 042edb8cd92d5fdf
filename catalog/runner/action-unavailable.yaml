slug: action-unavailable
title: The runner cannot load an action that the workflow uses
errorMessage: Unable to resolve action
otherMessages:
  - Can't find 'action.yml', 'action.yaml' or 'Dockerfile'
  - has been automatically failed because it uses a deprecated version of
  - message: Unable to resolve action `%s`
    captures: [action]
area: runner
recoveredBy:
  - 'Complete job name:'
distinguishedBy: [action]
documentation: The action named in a `uses:` line could not be fetched, or GitHub no longer runs that version of it.
commonSituations:
  - The tag, branch or repository does not exist, or is private.
  - A local action is used before `actions/checkout`.
solutions:
  - Check the name and version in `uses:` against the action's releases.
examples:
  match:
    - '##[error]Unable to resolve action `example/setup@v99`, unable to find version `v99`'
