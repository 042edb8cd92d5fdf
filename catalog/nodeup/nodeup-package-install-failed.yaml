slug: nodeup-package-install-failed
title: nodeup cannot install an operating system package
errorMessage: 'error installing package "%s": exit status'
captures: [package]
otherMessages:
  - message: error running task "Package/%s"
    captures: [package]
  - is needed by container-selinux
  - error fetching the list of available packages
  - 'error update packages:'
area: nodeup
symptomOf:
  - asset-hash-mismatch
  - asset-not-found
  - asset-download-failed
  - asset-download-forbidden
  - asset-server-error
distinguishedBy: [package]
products: [kops]
documentation: >-
  apt or dnf failed while nodeup was installing packages, and the machine does not join until it succeeds. The package
  manager's own output follows this message.
commonSituations:
  - The image's distribution does not have the package, or is too old for its dependencies.
  - The package mirrors are unreachable, or have dropped a release that is past its end of life.
  - An automatic update holds the package manager's lock, which passes by itself.
solutions:
  - where: issue
    text: >-
      On the machine, run `sudo apt-get update && sudo apt-get install {package}`, or `sudo dnf install {package}`, to
      see the whole error.
  - where: ci
    text: Read the output after this line in the machine's `kops-configuration.log`.
  - >-
    Use a current image of a distribution that your kOps release supports, and remove from `spec.packages` anything that
    it lacks.
links:
  - title: Supported distributions
    url: https://kops.sigs.k8s.io/operations/images/#distros-support-matrix
filePath: upup/pkg/fi/nodeup/nodetasks/package.go
examples:
  match:
    - 'error running task "Package/conntrack" (9m50s remaining to succeed): error installing package "conntrack": exit status 100: Reading package lists...'
    - 'selinux-policy >= 3.13.1-216.el7 is needed by container-selinux-2:2.107-1.el7_6.noarch'
