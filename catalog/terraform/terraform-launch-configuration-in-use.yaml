slug: terraform-launch-configuration-in-use
title: A launch configuration cannot be deleted while a group still uses it
errorMessage: Cannot delete launch configuration %s because it is attached
otherMessages:
  - 'ResourceInUse: Cannot delete launch configuration'
area: terraform
clouds: [aws]
documentation: >-
  Terraform tries to delete the old launch configuration before it has pointed the Auto Scaling group at its
  replacement.
commonSituations:
  - products: [kops]
    text: kOps 1.19 moved from launch configurations to launch templates.
solutions:
  - text: >-
      Make Terraform forget them with `terraform state list | grep aws_launch_configuration | xargs -L1 terraform state
      rm`, then apply again.
    warning: This edits the Terraform state; save a copy first with `terraform state pull`.
  - warning: Do this only once no Auto Scaling group names it.
    text: Afterwards, remove each with `aws autoscaling delete-launch-configuration --launch-configuration-name <name>`.
links:
  - title: Required actions for kOps 1.19
    url: https://kops.sigs.k8s.io/releases/1.19-NOTES/#required-actions
examples:
  match:
    - 'Error: error deleting Autoscaling Launch Configuration (nodes-2020): ResourceInUse: Cannot delete launch configuration nodes-2020 because it is attached to AutoScalingGroup nodes.dev.example.com'
