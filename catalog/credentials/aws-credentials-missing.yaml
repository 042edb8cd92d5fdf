slug: aws-credentials-missing
title: No AWS credentials were found
errorMessage: NoCredentialProviders
otherMessages:
  - no EC2 IMDS role found
  - Unable to locate credentials
  - 'EC2RoleRequestError: no EC2 instance role found'
  - Could not load credentials from any providers
  - No valid credential sources found
area: credentials
documentation: The AWS SDK tried every source of credentials that it knows, and none gave it any.
commonSituations:
  - text: The keys are in a named or SSO profile, and `AWS_PROFILE` is not exported or was dropped by `sudo`.
    printedBy:
      - shell
  - text: The pod's service account has no IAM role (IRSA), or its SDK is too old to use the web identity token.
    printedBy:
      - pod
  - On EC2, the machine has no instance profile, or a proxy intercepts requests to the metadata service.
  - text: In a pod or container, the metadata service's hop limit of 1 keeps it from the machine's role.
    printedBy:
      - shell
      - pod
  - products: [kops]
    clouds: [openstack, digitalocean, hetzner, scaleway]
    text: >-
      The state store is `s3://` and `S3_ENDPOINT` was unset, so machines outside AWS look for AWS credentials.
solutions:
  - where: issue
    text: >-
      Run `aws sts get-caller-identity` in the same shell. If only that works, export `AWS_PROFILE` and
      `AWS_SDK_LOAD_CONFIG=1`.
    printedBy:
      - shell
  - text: >-
      For IRSA, check that the pod has `AWS_ROLE_ARN` and `AWS_WEB_IDENTITY_TOKEN_FILE`, and that the token file is
      mounted. If it has both, use an image with a newer AWS SDK or CLI.
    printedBy:
      - pod
  - products: [kops]
    text: >-
      If it has neither, give its service account a role in `spec.iam.serviceAccountExternalPermissions`.
      `spec.podIdentityWebhook.enabled: true`, from kOps 1.23, then adds the variables to new pods.
    printedBy:
      - pod
  - where: issue
    clouds: [aws]
    text: >-
      Check that the machine has an instance profile: `aws ec2 describe-instances --instance-ids <id> --query
      'Reservations[].Instances[].IamInstanceProfile'`.
    printedBy:
      - machine
  - Behind a proxy on EC2, add `169.254.169.254` to `NO_PROXY`.
  - where: ci
    text: Sign in before this step, as with `aws-actions/configure-aws-credentials`. Runs from forks get no secrets.
    printedBy:
      - shell
  - products: [kops]
    clouds: [openstack, digitalocean, hetzner, scaleway]
    text: >-
      Export `S3_ENDPOINT`, `S3_REGION`, `S3_ACCESS_KEY_ID` and `S3_SECRET_ACCESS_KEY` for the update, so that new
      machines get them.
    applies: update
links:
  - title: Setting up AWS credentials
    url: https://kops.sigs.k8s.io/getting_started/aws/#setup-iam-user
examples:
  match:
    - 'error reading s3://example-state/dev.example.com/config: Unable to list AWS regions: NoCredentialProviders: no valid providers in chain. Deprecated.'
    - 'operation error EC2: DescribeRegions, get identity: get credentials: failed to refresh cached credentials, no EC2 IMDS role found, operation error ec2imds: GetMetadata, request send failed'
    - 'Unable to locate credentials. You can configure credentials by running "aws configure".'
