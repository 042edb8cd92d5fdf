slug: instance-group-exists
title: The cluster already has an instance group of that name
errorMessage: instanceGroup %q already exists
captures: [group]
otherMessages:
  - instance group "%s" already exists
area: cli
products: [kops]
documentation: '`kops create` only adds new objects, and the state store already holds the group {group}.'
solutions:
  - For a further group, choose a name that `kops get ig --name {cluster}` does not list.
  - warning: Overwriting loses every setting of the group that the file lacks.
    text: >-
      To change the existing group, run `kops edit ig {group} --name {cluster}`, or overwrite it with `kops replace -f
      FILE`.
    applies: update
filePath: cmd/kops/create_instancegroup.go
examples:
  match:
    - 'instanceGroup "nodes-b" already exists'
