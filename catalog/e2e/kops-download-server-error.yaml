slug: kops-download-server-error
title: The server of the kOps binary is failing
errorMessage: 'init failed to download kops from url: %s returned 5'
otherMessages:
  - 'init failed to download kops from url: %s returned 429'
area: e2e
infrastructure: true
products: [kops]
documentation: >-
  kubetest2 asked for the kOps binary, and the server answered with an error of its own or a rate limit. No cluster was
  created.
solutions:
  - Run the job again.
examples:
  match:
    - 'Error: init failed to download kops from url: https://builds.example.com/kops/1.99.0/linux/amd64/kops returned 503'
