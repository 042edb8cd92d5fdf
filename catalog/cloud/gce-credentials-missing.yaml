slug: gce-credentials-missing
title: No usable Google Cloud credentials were found
errorMessage: could not find default credentials
otherMessages:
  - 'google: error getting credentials using'
  - 'googleapis.com/%soauth2: cannot fetch token'
  - googleapis.com/%sinvalid_grant
  - 'googleapi: Error 401'
area: cloud
documentation: >-
  kOps uses Application Default Credentials, which are separate from the login of `gcloud` itself. They are missing,
  expired or revoked.
solutions:
  - where: issue
    text: Run `gcloud auth application-default login`.
    printedBy:
      - shell
  - 'If `GOOGLE_APPLICATION_CREDENTIALS` is set, it wins: check that it names a readable, current key file.'
  - where: ci
    text: >-
      Authenticate in an earlier step, for example with `google-github-actions/auth`. Pull requests from forks get no
      secrets.
    printedBy:
      - shell
  - text: >-
      A machine, and a pod without a key of its own, use the service account of the VM. Check that it has one, and that
      the account is not disabled or deleted.
    printedBy:
      - machine
      - pod
links:
  - title: kOps on GCE
    url: https://kops.sigs.k8s.io/getting_started/gce/
examples:
  match:
    - 'error building compute API client: google: could not find default credentials. See https://cloud.google.com/docs/authentication/external/set-up-adc for more information'
    - 'Get "https://compute.googleapis.com/compute/v1/projects/example/zones": oauth2: "invalid_grant" "reauth related error (invalid_rapt)"'
  noMatch:
    - 'Unable to connect to the server: failed to refresh token: oauth2: "invalid_grant" "Token is not active"'
