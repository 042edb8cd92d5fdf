slug: gce-project-required
title: kOps does not know which Google Cloud project to use
errorMessage: project is required for GCE
otherMessages:
  - --project cannot be empty
area: cloud
products: [kops]
documentation: >-
  The project comes from `--project`, or from the default of `gcloud`, and is kept in the cluster's `spec.project`.
solutions:
  - >-
    Pass `--project <project-id>` to `kops create cluster`. If it comes from a variable, check that the variable is set.
  - In a manifest, set `spec.project`.
needs: [commands]
links:
  - title: kOps on GCE
    url: https://kops.sigs.k8s.io/getting_started/gce/#creating-our-first-cluster
filePath: upup/pkg/fi/cloudup/utils.go
examples:
  match:
    - 'Error: project is required for GCE - try gcloud config get-value project'
