slug: kops-download-failed
title: kubetest2 cannot download the kOps binary
errorMessage: init failed to download kops from url
area: e2e
products: [kops]
documentation: >-
  The deployer fetches kOps from the location in `--kops-version-marker` or `--kops-version`, and the download failed.
  No cluster was created.
commonSituations:
  - The marker names a build that was never uploaded, or has since been removed from the bucket.
  - The marker's address is out of date.
solutions:
  - >-
    Run `curl -sSI` on the address in the message. After a 404, check the job that publishes that marker, or pin a
    release with `--kops-version`.
  - After a timeout, run the job again.
links:
  - title: End-to-end testing
    url: https://kops.sigs.k8s.io/contributing/testing/#kubernetes-e2e-testing
filePath: tests/e2e/kubetest2-kops/deployer/up.go
examples:
  match:
    - 'Error: init failed to download kops from url: https://builds.example.com/kops/1.99.0/linux/amd64/kops returned 404'
