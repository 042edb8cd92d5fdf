slug: editor-failed
title: kOps cannot open an editor
errorMessage: error launching editor
otherMessages:
  - unable to launch the editor
area: cli
products: [kops]
documentation: >-
  `kops edit` and `kops create instancegroup` open the program in `EDITOR`, or `vi`, which is missing or has no terminal
  here.
solutions:
  - where: issue
    text: Set one that is installed, as in `export EDITOR=nano`.
  - >-
    In a script, use `kops edit cluster --set PATH=VALUE`, `kops replace -f FILE` or `kops create instancegroup
    --edit=false`.
filePath: cmd/kops/edit_cluster.go
examples:
  match:
    - 'Error: error launching editor: unable to launch the editor "vi"'
