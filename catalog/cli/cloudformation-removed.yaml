slug: cloudformation-removed
title: kOps 1.26 and later cannot write CloudFormation
errorMessage: unsupported target type "cloudformation"
otherMessages:
  - 'invalid target: "cloudformation"'
area: cli
deterministic: true
products: [kops]
documentation: The CloudFormation target was removed. kOps now changes the cloud itself, or writes Terraform.
solutions:
  - For a new cluster, leave out `--target`, or pass `--target terraform`.
  - where: issue
    warning: >-
      Do not delete the old stack unless its resources are set to be retained: that destroys the cluster, etcd volumes
      included.
    text: >-
      For an existing one, stay on kOps 1.25 until you have moved. `kops update cluster --name {cluster}` previews what
      kOps would change if it managed the resources itself.
links:
  - title: kOps 1.26 release notes
    url: https://kops.sigs.k8s.io/releases/1.26-notes/
filePath: upup/pkg/fi/cloudup/target.go
examples:
  match:
    - 'Error: unsupported target type "cloudformation"'
    - 'Error: invalid argument "cloudformation" for "--target" flag: invalid target: "cloudformation"'
