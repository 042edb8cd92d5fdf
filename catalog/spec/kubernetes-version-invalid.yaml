slug: kubernetes-version-invalid
title: kOps cannot parse the Kubernetes version
errorMessage: unable to parse kubernetes version
otherMessages:
  - unable to determine kubernetes version
  - cannot parse KubernetesVersion
  - error parsing KubernetesVersion
area: spec
products: [kops]
documentation: The version must have three parts, such as `1.33.2`, or be the URL of a build that has one in its path.
commonSituations:
  - The patch number is missing, or the value is a word such as `latest`.
  - A script filled it in from a variable that was empty or held an error page.
solutions:
  - >-
    Give the full version in `--kubernetes-version` or `spec.kubernetesVersion`, or leave the flag out to get the
    recommended one.
needs: [commands]
filePath: pkg/apis/kops/util/versions.go
examples:
  match:
    - 'spec.kubernetesVersion: Invalid value: "latest": unable to determine kubernetes version'
