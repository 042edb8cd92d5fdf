slug: aws-architecture-mismatch
title: The machine type and the image have different CPU architectures
errorMessage: machine type architecture %sdoes not match image architecture
otherMessages:
  - of the specified instance type does not match the architecture
area: cloud
deterministic: true
clouds: [aws]
documentation: >-
  Graviton types, such as `t4g` and `m7g`, need an `arm64` image, and the others an `x86_64` one. That holds for
  every type in a mixed instance group.
solutions:
  - Check the image with `aws ec2 describe-images --image-ids <id> --query 'Images[].Architecture'`.
  - products: [kops]
    text: >-
      Change `spec.image` and `spec.machineType` together with `kops edit instancegroup <group> --name {cluster}`.
      Ubuntu's and Debian's image names differ only in `amd64` and `arm64`.
links:
  - title: Choosing an image
    url: https://kops.sigs.k8s.io/operations/images/
filePath: pkg/apis/kops/validation/aws.go
examples:
  match:
    - 'spec.machineType: Invalid value: "t4g.large": machine type architecture "arm64" does not match image architecture "x86_64"'
    - 'machine type architecture does not match image architecture: "arm64" - "x86_64"'
    - "The architecture 'arm64' of the specified instance type does not match the architecture 'x86_64' of the specified AMI."
