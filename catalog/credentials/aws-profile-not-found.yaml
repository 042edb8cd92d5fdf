slug: aws-profile-not-found
title: The AWS profile does not exist on this machine
errorMessage: failed to get shared config profile, %s
captures: [profile]
otherMessages:
  - The config profile (%s) could not be found
  - SharedConfigProfileNotExistsError
area: credentials
distinguishedBy: [profile]
documentation: >-
  `AWS_PROFILE`, or a `source_profile` setting, names a profile that neither `~/.aws/config` nor
  `~/.aws/credentials` holds.
solutions:
  - text: >-
      Compare `{profile}` with the output of `aws configure list-profiles`. In `~/.aws/config`, its heading must be
      `[profile {profile}]`.
    printedBy:
      - shell
  - text: If the credentials come from the environment or an instance role, run `unset AWS_PROFILE`.
    printedBy:
      - shell
  - text: A pod or a machine has no profiles. Remove `AWS_PROFILE` from its environment, so that it uses its role.
    printedBy:
      - machine
      - pod
examples:
  match:
    - 'error loading AWS config: failed to get shared config profile, staging'
    - 'The config profile (staging) could not be found'
