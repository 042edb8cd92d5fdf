slug: aws-launch-template-invalid
title: Auto Scaling cannot launch machines from the launch template
errorMessage: You must use a valid fully-formed launch template
unless:
  - Invalid IAM Instance Profile
area: cloud
role: symptom
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  Auto Scaling tries the template out when a group is created or changed. The sentence after this one in the error
  is EC2's reason for refusing it.
commonSituations:
  - The image, the machine type and the volume's settings do not fit together.
  - A security group is in another VPC than the group's subnets.
solutions:
  - products: [kops]
    text: Correct the setting that it names with `kops edit instancegroup <group> --name {cluster}`.
  - >-
    See the template with `aws ec2 describe-launch-template-versions --launch-template-name <name> --versions
    '$Latest'`.
needs: [manifest]
examples:
  match:
    - 'error creating AutoScalingGroup: ValidationError: You must use a valid fully-formed launch template. Security group sg-0a1b and subnet subnet-0c2d belong to different networks.'
