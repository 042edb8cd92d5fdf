slug: template-render-failed
title: kops toolbox template cannot render the template
errorMessage: 'unable to render template: %s, error:'
captures: [template]
area: cli
symptomOf:
  - template-method-call
distinguishedBy: [template]
deterministic: true
products: [kops]
documentation: >-
  The Go template has a syntax error, or uses a value that was not supplied. The rest of the line gives the position.
commonSituations:
  - A key is missing from the `--values` files, or is spelt with another case.
solutions:
  - >-
    For `map has no entry for key`, supply the value with `--values` or `--set`. If it is meant to be optional, pass
    `--fail-on-missing=false`.
needs: [commands]
links:
  - title: Cluster templating
    url: https://kops.sigs.k8s.io/operations/cluster_template/
filePath: cmd/kops/toolbox_template.go
examples:
  match:
    - 'Error: unable to render template: cluster.tmpl.yaml, error: template: mainTemplate:4:11: executing "mainTemplate" at <.name>: map has no entry for key "name"'
