slug: etcd-member-already-bootstrapped
title: An etcd member starts with no data, but its peers remember it
errorMessage: 'member %s has already been bootstrapped'
area: etcd
documentation: Its data folder is empty or was replaced, and it cannot rejoin under its old identity.
solutions:
  - text: >-
      Check that the member's own volume is the one that is mounted. If its data is lost, remove the member from the
      cluster and add it again.
    warning: 'Take a backup first, and change one member at a time: losing the quorum stops the cluster.'
examples:
  match:
    - '{"level":"fatal","msg":"discovery failed","error":"member 8e9e05c52164694d has already been bootstrapped"}'
  noMatch:
    - '{"level":"info","msg":"server has been already initialized"}'
