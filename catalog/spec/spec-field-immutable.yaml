slug: spec-field-immutable
title: kOps cannot change this property of an existing resource
errorMessage: 'Field cannot be changed: %s'
captures: [field]
otherMessages:
  - 'field is immutable: old='
  - message: '%s: Forbidden: field is immutable: old='
    captures: [field]
unless:
  - Error from server
  - '" is invalid:'
area: spec
symptomOf: [ssh-key-changed]
generic: true
distinguishedBy: [field]
products: [kops]
documentation: >-
  The spec asks for a value that differs from what exists in the cloud, and that property is fixed when the resource is
  created. Retrying does not help. Other tasks of the same update still run, so the rest of the change may have been
  applied.
commonSituations:
  - A subnet's CIDR or zone, or an etcd volume's settings, were edited after the cluster was created.
  - The spec describes a shared network or subnet differently from how it really is.
  - A new kOps release computes another default for it or misreads the cloud's value, which is a bug.
solutions:
  - >-
    Run `kops update cluster --name {cluster}` without `--yes` to see the resource, and set the field back to the value
    that it has in the cloud.
  - warning: Moving to it replaces the machines concerned. Never delete an etcd volume to change it.
    text: To really change it, add a new subnet or instance group under another name, and move to that.
  - where: issue
    text: If you did not change that field, try the latest patch release of kOps.
needs: [manifest]
filePath: upup/pkg/fi/errors.go
examples:
  match:
    - 'error running task "EBSVolume/a.etcd-main.dev.example.com" (9m50s remaining to succeed): Field cannot be changed: Encrypted'
    - 'Subnet.CIDR: Forbidden: field is immutable: old="172.20.32.0/19" new="172.20.64.0/19"'
  noMatch:
    - 'The Job "migrate" is invalid: spec.template: Invalid value: core.PodTemplateSpec{}: field is immutable'
