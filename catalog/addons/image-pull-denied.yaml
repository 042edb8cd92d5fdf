slug: image-pull-denied
title: The registry refuses the node's request for an image
errorMessage: Failed to pull image %q%spull access denied
captures: [image, _]
otherMessages:
  - Failed to pull image %q%sno basic auth credentials
  - Failed to pull image %q%s401 Unauthorized
  - Failed to pull image %q%sauthentication required
  - Failed to pull image %q%sauthorization failed
  - Failed to pull image %q%s403 Forbidden
area: addons
symptomOf: [hetzner-download-blocked]
distinguishedBy: [image]
documentation: >-
  The node sent no credentials for {image}, or ones that may not read it. Many registries answer the same way for a
  repository that does not exist.
commonSituations:
  - The registry is private and the pod has no `imagePullSecrets`.
  - clouds: [aws]
    text: >-
      The node's role may not read from ECR, or the image is in another partition, as seen from China or GovCloud.
solutions:
  - >-
    Check the repository's name, then give the pod a secret made with `kubectl create secret docker-registry`.
  - products: [kops]
    clouds: [aws]
    text: >-
      For ECR, set `spec.iam.allowContainerRegistry: true`. For `aws-node` in another partition, point
      `spec.networking.amazonvpc.imageName` at that partition's registry.
    applies: update
  - products: [eks]
    text: For ECR, attach `AmazonEC2ContainerRegistryReadOnly` to the node's role.
examples:
  match:
    - 'Failed to pull image "111122223333.dkr.ecr.us-west-2.amazonaws.com/amazon-k8s-cni:v1.5.0": rpc error: code = Unknown desc = Error response from daemon: pull access denied'
    - 'Failed to pull image "registry.example.com/app:1.4": failed to resolve reference: unexpected status from HEAD request: 401 Unauthorized'
