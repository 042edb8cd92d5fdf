slug: reconcile-with-terraform
title: kops reconcile cannot be used with Terraform
errorMessage: reconcile is not supported with terraform
area: cli
deterministic: true
products: [kops]
documentation: >-
  `kops reconcile cluster` changes the cloud directly. With Terraform you take the same steps yourself, control plane
  first.
solutions:
  - >-
    Run `kops update cluster --name {cluster} --target terraform`, read `terraform plan`, then run `terraform apply
    -target` for the control-plane groups alone.
  - text: >-
      Run `kops rolling-update cluster --name {cluster} --instance-group-roles control-plane,apiserver --yes`, then a
      full `terraform apply` and a rolling update of the rest.
    warning: This replaces every machine.
links:
  - title: Upgrading to Kubernetes 1.31 and later
    url: https://kops.sigs.k8s.io/tutorial/upgrading-kubernetes/
filePath: cmd/kops/reconcile_cluster.go
examples:
  match:
    - 'Error: reconcile is not supported with terraform'
