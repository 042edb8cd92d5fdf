slug: state-store-unreachable
title: The connection to the state store failed
errorMessage: 's3://%vRequestError: send request failed'
otherMessages:
  - s3://%vrequest send failed
  - 'Unable to list AWS regions: RequestError'
unless:
  - ec2imds
  - 169.254.169.254
mentions:
  - unable to list AWS regions
area: state-store
symptomOf: [aws-credentials-missing]
documentation: >-
  The request failed in the network, before the store could answer, so permissions are not the problem. The text
  after `caused by` or `request send failed` names the host and how it failed.
commonSituations:
  - A firewall, VPN or proxy blocks AWS, or the resolver gives wrong addresses for it.
  - On a cluster machine, the subnet has no route to a NAT gateway or an S3 endpoint.
  - text: Under WSL2 or a VPN, too large an MTU cuts uploads short with `EOF`.
    printedBy:
      - shell
  - '`S3_ENDPOINT` or the region is mistyped.'
solutions:
  - >-
    Run `curl -v https://<host>` for the host in the error, from the same machine. Any HTTP status, even 403, means
    that the network is fine.
  - text: Behind a proxy, export `HTTPS_PROXY`. Otherwise try from another network.
    printedBy:
      - shell
  - where: ci
    text: "Run the job again: a single dropped connection is usually the runner's."
    printedBy:
      - shell
  - text: >-
      Give the machine's subnet a route to the store, through a NAT gateway or an S3 endpoint, or set
      `spec.egressProxy`.
    printedBy:
      - machine
      - pod
examples:
  match:
    - 'error fetching s3://example-state/dev.example.com/config: RequestError: send request failed'
    - 'error reading s3://example-state/dev.example.com/config: Unable to list AWS regions: RequestError: send request failed'
    - 'error fetching s3://example-state/dev.example.com/config: operation error S3: GetObject, exceeded maximum number of attempts, 3, https response error StatusCode: 0, request send failed, Get "https://s3.example.com/": EOF'
