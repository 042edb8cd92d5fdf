slug: kubelet-credential-provider-missing
title: The kubelet cannot find its image credential provider
errorMessage: 'plugin binary executable %s did not exist'
captures: [path]
otherMessages:
  - 'plugin binary directory %s did not exist'
  - Failed to register CRI auth plugins
area: node
documentation: >-
  The kubelet is configured with a credential provider, such as `ecr-credential-provider`, whose program or
  configuration is missing or invalid. It exits.
solutions:
  - >-
    Check that the file exists, and is named as the provider is in the file given by
    `--image-credential-provider-config`.
  - products: [kops]
    text: >-
      kOps installs the provider itself. Look for an earlier download error in the log of `kops-configuration.service`.
examples:
  match:
    - '"Failed to register CRI auth plugins" err="plugin binary executable /usr/local/bin/ecr-credential-provider did not exist"'
  noMatch:
    - '"Registered credential provider" provider="ecr-credential-provider"'
