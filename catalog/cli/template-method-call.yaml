slug: template-method-call
title: The template uses a field or method that its value does not have
errorMessage: "unable to render template: %vcan't evaluate field %s in type"
captures: [_, field]
area: cli
distinguishedBy: [field]
deterministic: true
products: [kops]
documentation: >-
  The template reads {field} from a value that is not a map and has no such field. Supplying more values does not help.
commonSituations:
  - versions: '>=1.37'
    text: 'It is a method, as in `now.Unix`: from kOps 1.37, templates cannot call methods.'
  - Inside `range` or `with`, the dot is the current item; the top level is `$`.
solutions:
  - versions: '>=1.37'
    text: Replace a method with a template function, such as `now | unixEpoch` for `now.Unix`.
  - Check what the expression before {field} holds at the position that the error gives.
links:
  - title: kOps 1.37 release notes
    url: https://kops.sigs.k8s.io/releases/1.37-notes/
examples:
  match:
    - 'Error: unable to render template: cluster.tmpl, error: template: mainTemplate:4:12: executing "mainTemplate" at <now>: can''t evaluate field Unix in type time.Time'
