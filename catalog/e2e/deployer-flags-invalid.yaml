slug: deployer-flags-invalid
title: kubetest2-kops was given missing or conflicting flags
errorMessage: init failed to check kops flags
otherMessages:
  - init failed to check up flags
  - init failed to check build flags
  - missing required --kubernetes-version flag
  - unsupported --cloud-provider value
area: e2e
deterministic: true
products: [kops]
documentation: The deployer checks its flags before it creates anything. The end of the line names the one at fault.
solutions:
  - >-
    Give exactly one of `--kops-binary-path`, `--kops-version-marker` and `--kops-version`, with `--cloud-provider`, and
    `--kubernetes-version` for `--up`. `kubetest2 kops --help` lists the rest.
needs: [commands]
links:
  - title: End-to-end testing
    url: https://kops.sigs.k8s.io/contributing/testing/#kubernetes-e2e-testing
filePath: tests/e2e/kubetest2-kops/deployer/common.go
examples:
  match:
    - 'Error: init failed to check up flags: missing required --kubernetes-version flag'
