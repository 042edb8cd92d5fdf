slug: distribution-unsupported
title: nodeup does not support the image's operating system
errorMessage: error determining OS distribution
otherMessages:
  - unknown or unsupported distro
  - cannot identify distro
area: nodeup
deterministic: true
products: [kops]
documentation: nodeup identifies the distribution from `/etc/os-release` and stops on one that it has no rules for.
commonSituations:
  - The distribution's release is newer than this kOps.
  - Support for it has been removed, or it is a derivative with its own `ID`.
solutions:
  - text: Set the instance group's `spec.image` to a distribution that is listed for your kOps release, or upgrade kOps.
    applies: update
  - where: issue
    text: Terminate the stuck machines so that they are launched again.
    warning: This destroys those machines.
needs: [manifest]
links:
  - title: Supported distributions
    url: https://kops.sigs.k8s.io/operations/images/#distros-support-matrix
filePath: util/pkg/distributions/identify.go
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error determining OS distribution: unsupported distro "linuxmint-21"'
