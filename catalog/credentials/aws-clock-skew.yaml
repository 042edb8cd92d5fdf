slug: aws-clock-skew
title: The machine's clock is too far off for AWS to accept its requests
errorMessage: RequestTimeTooSkewed
otherMessages:
  - 'Signature expired: %s is now earlier than'
  - Signature not yet current
area: credentials
documentation: >-
  Every request is signed with the time, and AWS rejects one that is more than a few minutes off. Virtual
  machines, WSL2 and Docker Desktop drift when their host sleeps.
solutions:
  - text: >-
      Compare `date -u` with the real time. Turn on synchronisation with `sudo timedatectl set-ntp true`, or restart the
      virtual machine.
    printedBy:
      - shell
  - text: >-
      On the machine, run `timedatectl`. If the clock is not synchronised, check that its time servers can be reached.
    printedBy:
      - machine
      - pod
examples:
  match:
    - 'error fetching s3://example-state/dev.example.com/config: RequestTimeTooSkewed: The difference between the request time and the current time is too large.'
    - 'SignatureDoesNotMatch: Signature expired: 20240301T100000Z is now earlier than 20240301T101500Z (20240301T103000Z - 15 min.)'
