slug: cloud-provider-init-failed
title: A Kubernetes component cannot start its cloud provider
errorMessage: could not init cloud provider %q
captures: [provider]
otherMessages:
  - Cloud provider could not be initialized
area: addons
role: symptom
documentation: >-
  The cloud controller manager, or on older versions the kubelet or kube-controller-manager, looks up its own machine at
  the cloud's API when it starts. That failed, and the end of the line says how.
commonSituations:
  - The machine has no route to the cloud's API, or cannot resolve or trust it.
  - Its role or token is missing or lacks permissions.
  - The cloud configuration file is missing or malformed.
solutions:
  - where: issue
    text: >-
      From that machine, request the address in the error with `curl -sSI`. A private subnet needs a NAT gateway, a
      proxy or a private endpoint.
  - clouds: [aws]
    text: Check that the instance has its instance profile, and that the role allows `ec2:DescribeInstances`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read the lines before this one in the component's own
      log.
needs: [manifest]
examples:
  match:
    - 'failed to run Kubelet: could not init cloud provider "aws": error finding instance i-0a1b2c3d4e5f60718: timed out'
