slug: kops-not-in-path
title: The kops binary is not on the PATH
errorMessage: 'exec: "kops": executable file not found'
area: e2e
products: [kops]
documentation: >-
  A program tried to run `kops` by name. The kubetest2 tester does this to read the cluster, whatever
  `--kops-binary-path` gave the deployer.
commonSituations:
  - The script downloaded kOps to a temporary file with another name.
solutions:
  - Copy the binary, named `kops`, into a directory on the `PATH` before the tests start.
filePath: tests/e2e/pkg/kops/state.go
examples:
  match:
    - 'failed to run ginkgo tester: error querying cluster from kops get cluster dev.example.com -ojson: exec: "kops": executable file not found in $PATH'
