slug: terraform-resource-name-invalid
title: A Terraform resource has a name that Terraform does not accept
errorMessage: has a name that is not a valid identifier
otherMessages:
  - 'Error: Invalid resource name'
  - Terraform resource names cannot start with a digit
  - must update terraform state for 0.12
  - Terraform 0.12 broke compatibility and disallowed names
area: terraform
deterministic: true
documentation: From Terraform 0.12, a name must start with a letter or an underscore.
commonSituations:
  - products: [kops]
    text: >-
      kOps renamed its routes in 1.17, its etcd volumes in 1.19, and resources of clusters whose names start with a
      digit in 1.22.
solutions:
  - products: [kops]
    warning: >-
      Applying without the move destroys and recreates the resource; for an etcd volume, that loses the cluster's data.
    text: >-
      Write the configuration with a newer kOps. Before applying, move each renamed resource, as in `terraform state mv
      aws_route.0-0-0-0--0 aws_route.route-0-0-0-0--0`.
  - products: [kops]
    text: >-
      If kOps asks for `KOPS_TERRAFORM_0_12_RENAMED=ebs`, export it, and apply only once `terraform plan` destroys no
      `aws_ebs_volume`.
  - warning: Applying without the move destroys and recreates the resource.
    text: >-
      In your own files, rename the resource. If it exists already, move it with `terraform state mv` before you apply.
links:
  - title: Renaming the etcd volumes
    url: https://github.com/kubernetes/kops/blob/master/permalinks/terraform_renamed.md
filePath: upup/pkg/fi/cloudup/awstasks/ebsvolume.go
examples:
  match:
    - '- [ ] `resource "aws_route" "0-0-0-0--0"` has a name that is not a valid identifier.'
    - 'must update terraform state for 0.12, and then pass KOPS_TERRAFORM_0_12_RENAMED=ebs'
