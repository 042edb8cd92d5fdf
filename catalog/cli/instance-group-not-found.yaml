slug: instance-group-not-found
title: The state store has no object of that name to change
errorMessage: InstanceGroup "%s" not found
captures: [group]
otherMessages:
  - InstanceGroup.kops.k8s.io %q not found
  - does not exist (try adding --force flag)
area: cli
distinguishedBy: [group]
products: [kops]
documentation: The command works on an existing instance group or cluster, and none has that name.
commonSituations:
  - >-
    The name is from an older guide: new clusters have `nodes-ZONE` and `control-plane-ZONE`, not `nodes` and
    `master-ZONE`.
  - '`kops replace` was given an object that has not been created yet.'
solutions:
  - Run `kops get ig --name {cluster}` to list the names.
  - To let `kops replace` create what is missing, add `--force`.
needs: [commands]
examples:
  match:
    - 'Error: InstanceGroup "nodes" not found'
    - 'instanceGroup: nodes-b does not exist (try adding --force flag)'
  noMatch:
    - 'It would be nice to get a hint when an InstanceGroup is not found.'
