slug: kops-controller-config-invalid
title: kops-controller cannot start with its configuration
errorMessage: 'main.go:%d] failed to parse configuration file'
otherMessages:
  - kOps IPAM controller is not supported on cloud
  - 'identifier for cloud %q not implemented'
  - server verifiers not provided
area: kops-controller
products: [kops]
documentation: >-
  Its image and its configuration do not agree, usually because they come from different kOps builds. No worker can join
  until it runs.
solutions:
  - text: Unset `KOPS_BASE_URL` and `KOPSCONTROLLER_IMAGE`, or point them at the build of the `kops` that you run.
    applies: update
examples:
  match:
    - 'F0301 10:00:00.000000 1 main.go:90] failed to parse configuration file "/etc/kubernetes/kops-controller/config/config.yaml": error unmarshaling JSON'
  noMatch:
    - 'I0301 10:00:00.000000 1 main.go:220] "starting manager"'
