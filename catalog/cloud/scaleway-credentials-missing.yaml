slug: scaleway-credentials-missing
title: The Scaleway credentials or defaults are missing or not accepted
errorMessage: SCW_ACCESS_KEY has to be set
otherMessages:
  - SCW_SECRET_KEY has to be set
  - SCW_DEFAULT_PROJECT_ID has to be set
  - could not find Scaleway profile
  - 'scaleway-sdk-go: denied authentication'
  - 'scaleway-sdk-go: insufficient permissions'
  - 'scaleway-sdk-go: default %s cannot be empty'
area: cloud
documentation: >-
  kOps reads the profile named by `SCW_PROFILE`, and lets the other `SCW_*` variables override it. It needs an access
  key, a secret key and a project.
solutions:
  - >-
    Export `SCW_ACCESS_KEY`, `SCW_SECRET_KEY` and `SCW_DEFAULT_PROJECT_ID`, and test them with `scw instance server
    list`. The key's IAM policy must cover that project.
  - versions: <1.27
    text: If protokube says that the default region is empty, use kOps 1.27 or later.
links:
  - title: kOps on Scaleway
    url: https://kops.sigs.k8s.io/getting_started/scaleway/#scaleway-credentials
filePath: upup/pkg/fi/cloudup/scaleway/scalewaymetadata/profile.go
examples:
  match:
    - 'error building scaleway client: SCW_ACCESS_KEY has to be set'
    - 'error creating client for Protokube: scaleway-sdk-go: default region cannot be empty'
