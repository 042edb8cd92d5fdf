slug: authenticator-arn-not-mapped
title: The IAM identity is not mapped to a Kubernetes user
errorMessage: ARN is not mapped
area: addons
documentation: >-
  AWS confirmed who the caller is, but aws-iam-authenticator has no mapping for that ARN, so the API server answers
  `Unauthorized`.
commonSituations:
  - The caller uses another profile or role than the one that is mapped.
  - The mapping names an instance profile, an assumed-role session or a role with a path.
solutions:
  - >-
    Run `aws sts get-caller-identity` as the caller. The mapping must name that role as
    `arn:aws:iam::<account>:role/<name>`.
  - products: [kops]
    text: >-
      Add it to `spec.authentication.aws.identityMappings` in CRD mode, or else to the `aws-iam-authenticator`
      ConfigMap, and restart the authenticator's pods.
  - products: [eks]
    text: Add an access entry for it, or a mapping in the `aws-auth` ConfigMap.
links:
  - title: AWS IAM Authenticator
    url: https://github.com/kubernetes-sigs/aws-iam-authenticator
examples:
  match:
    - 'level=warning msg="access denied" arn="arn:aws:iam::111122223333:role/ci" error="ARN is not mapped" method=POST path=/authenticate'
