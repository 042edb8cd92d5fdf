slug: terraform-target-unsupported
title: kOps cannot do this with the Terraform target
errorMessage: is not supported by the terraform target
otherMessages:
  - requires the DOTerraform feature flag
  - Creation of Route53 hosted zones is not supported for terraform
  - could not find Render method on type %v*terraform.TerraformTarget
  - does not support the terraform target
area: terraform
deterministic: true
products: [kops]
documentation: >-
  kOps cannot write Terraform for every resource, and one cloud needs a feature flag. The message names the one in
  question.
solutions:
  - For a hosted zone, create it first, and put its id in `spec.dnsZone`.
  - clouds: [digitalocean]
    text: Export `KOPS_FEATURE_FLAGS=DOTerraform`.
  - warning: If Terraform already manages the cluster, a direct update leaves its state out of date.
    text: Otherwise, use a newer kOps, or leave out `--target terraform` so that kOps applies the changes itself.
needs: [commands]
links:
  - title: Building clusters with Terraform
    url: https://kops.sigs.k8s.io/terraform/
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'could not find Render method on type *openstacktasks.Instance (target *terraform.TerraformTarget)'
    - 'error running task "DNSZone/example.com" (9m59s remaining to succeed): Creation of Route53 hosted zones is not supported for terraform'
    - 'Error: cloud provider openstack does not support the terraform target'
