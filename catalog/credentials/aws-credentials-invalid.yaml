slug: aws-credentials-invalid
title: The access key was not accepted
errorMessage: InvalidClientTokenId
otherMessages:
  - InvalidAccessKeyId
  - AWS was not able to validate the provided access credentials
  - The security token included in the request is invalid
  - The provided token is malformed or otherwise invalid
  - 'Unable to list AWS regions: AuthFailure'
  - 'api error AuthFailure:'
  - 'scanning all regions: InvalidToken'
area: credentials
documentation: >-
  Credentials were found, but the service does not know them. Keys in the environment win over those of a profile.
commonSituations:
  - The key was deleted or mistyped, or an old `AWS_SESSION_TOKEN` is still exported beside it.
  - >-
    The key is for GovCloud, China or an S3-compatible store, but the request went to a standard AWS region.
  - The region is one that the account has not opted in to.
  - The machine's clock is wrong, which EC2 reports as `AuthFailure`.
solutions:
  - text: Run `aws configure list` to see where the key comes from, and test it with `aws sts get-caller-identity`.
    printedBy:
      - shell
  - where: issue
    text: To fall back on your profile, run `unset AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN`.
    printedBy:
      - shell
  - where: ci
    text: Replace the key in the job's secrets if it has been rotated.
  - For GovCloud or China, export `AWS_REGION`. For an S3-compatible store, export `S3_ENDPOINT`.
  - warning: Replacing a machine stops its pods.
    text: >-
      A pod or a machine keeps the keys that it was started with. Replace them in its Secret or, for `S3_*` keys, export
      the new ones for an update and replace the machine.
    printedBy:
      - machine
      - pod
examples:
  match:
    - 'error creating IAMRole: InvalidClientTokenId: The security token included in the request is invalid'
    - 'Unable to list AWS regions: AuthFailure: AWS was not able to validate the provided access credentials'
    - 'api error InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records.'
    - 'unable to get bucket location from region "us-east-1"; scanning all regions: InvalidToken: The provided token is malformed or otherwise invalid.'
    - 'unable to get bucket location from region "us-east-1"; scanning all regions: InvalidToken'
