slug: aws-image-not-found
title: The machine image cannot be found in this region
errorMessage: could not find Image for %q
captures: [image]
otherMessages:
  - 'image specified is invalid: %q'
  - specified image %q is invalid
  - 'unable to resolve image: %q: not found'
  - 'unable to resolve image %q: not found'
  - InvalidAMIID.
  - The image id '[%s]' does not exist
  - 'error listing images: MissingParameter'
  - image specified is invalid
area: cloud
distinguishedBy: [image]
clouds: [aws]
documentation: >-
  EC2 lists no image of that name or id for this account and region. Ids differ between regions, and a search by name
  leaves out images that their owner has deprecated.
commonSituations:
  - The image is old, and was deprecated or removed. The `kope.io` images are no longer published.
  - The image was never copied to this region, or is private to another account.
  - The release channel names an image that AWS does not list.
solutions:
  - >-
    Look for it with `aws ec2 describe-images --region <region> --include-deprecated --owners <owner> --filters
    'Name=name,Values=<name>'`. A deprecated image still works by its `ami-` id.
  - products: [kops]
    text: >-
      Set a current image as `spec.image` with `kops edit instancegroup <group> --name {cluster}`, or pass `--image`
      when you create the cluster.
links:
  - title: Choosing an image
    url: https://kops.sigs.k8s.io/operations/images/
filePath: upup/pkg/fi/cloudup/awsup/aws_cloud.go
examples:
  match:
    - 'error running task "LaunchTemplate/nodes.dev.example.com" (9m58s remaining to succeed): could not find Image for "099720109477/ubuntu-example-20200101"'
    - 'spec.image: Invalid value: "ami-0a1b2c3d": specified image "ami-0a1b2c3d" is invalid: could not find Image for "ami-0a1b2c3d"'
    - 'spec.image: Invalid value: "ami-0a1b2c3d": image specified is invalid: "ami-0a1b2c3d"'
    - "InvalidAMIID.NotFound: The image id '[ami-0a1b2c3d]' does not exist"
