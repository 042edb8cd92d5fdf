slug: manifest-given-to-kubectl
title: A kOps manifest was sent to the Kubernetes API
errorMessage: no matches for kind %q in version "kops
captures: [kind]
unless:
  - kind "Host"
  - kind \"Host\"
area: spec
distinguishedBy: [kind]
deterministic: true
products: [kops]
documentation: >-
  This message comes from kubectl, not kOps. Clusters and instance groups live in the state store, and the Kubernetes
  API does not have those kinds.
commonSituations:
  - The file was passed to `kubectl apply` or `kubectl replace`, perhaps as part of a whole folder.
  - '`kops` is an alias of kubectl, or kubectl was saved under that name.'
solutions:
  - Run `type kops` and `kops version` to confirm which program it is.
  - warning: >-
      This overwrites the stored spec. For a running cluster, first check that `kops get clusters` lists it: in another
      state store it would get new CAs.
    text: Load the file with `kops replace --force -f FILE`; `--force` also creates the objects that are new.
    applies: update
needs: [commands]
links:
  - title: Managing a cluster with a manifest
    url: https://kops.sigs.k8s.io/manifests_and_customizing_via_api/
examples:
  match:
    - 'error: unable to recognize "cluster.yaml": no matches for kind "InstanceGroup" in version "kops.k8s.io/v1alpha2"'
