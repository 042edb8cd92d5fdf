slug: cluster-name-invalid
title: The cluster's name is not a valid DNS name
errorMessage: Cluster Name must be a
area: spec
deterministic: true
products: [kops]
documentation: >-
  kOps builds host names from the cluster's name, so it must be in lower case, without underscores. A cluster that
  publishes DNS records needs a full name with dots.
commonSituations:
  - A shell variable in the name was empty, or holds a branch name with capitals or slashes.
solutions:
  - >-
    Use a name under a domain that you control, such as `dev.example.com`, or one that ends in `.k8s.local` to do
    without a DNS zone.
needs: [commands]
filePath: pkg/apis/kops/validation/validation.go
examples:
  match:
    - 'objectMeta.name: Invalid value: "dev": Cluster Name must be a fully-qualified DNS name (e.g. --name=mycluster.myzone.com)'
