slug: unknown-command
title: This kOps does not have that command
errorMessage: unknown command %q for "kops
captures: [command]
area: cli
distinguishedBy: [command]
deterministic: true
products: [kops]
documentation: The installed kOps has no `{command}` command at that position.
commonSituations:
  - versions: <1.31
    when:
      shows:
        - unknown command "reconcile"
    text: '`kops reconcile cluster` came in kOps 1.31, and yours is older.'
  - 'The binary is older than the command: `kops reconcile cluster` came in 1.31.'
  - 'The command has been removed: `kops set cluster` became `kops edit cluster --set` in 1.22.'
  - A word is misspelt, or a stray space split a flag from its value.
solutions:
  - >-
    Compare `kops version` with the instructions that you follow, and run `kops --help` for the list of commands.
  - versions: <1.31
    when:
      shows:
        - reconcile
    text: With a kOps older than 1.31, an update and a rolling update take the place of `reconcile`.
    applies: rolling-update
needs: [commands]
links:
  - title: The kOps commands
    url: https://kops.sigs.k8s.io/cli/kops/
examples:
  match:
    - 'Error: unknown command "reconcile" for "kops"'
  noMatch:
    - 'Error: unknown command "lint" for "helm"'
