slug: registry-unavailable
title: The container registry failed or did not answer
errorMessage: 'received unexpected HTTP status: 50'
otherMessages:
  - '/v2/%s/manifests/%s: 500 Internal Server Error'
  - '/v2/%s/manifests/%s: 502 Bad Gateway'
  - '/v2/%s/manifests/%s: 503 Service Unavailable'
  - '/v2/%s/manifests/%s: 504 Gateway Time'
  - '/v2/%s/blobs/%s: 500 Internal Server Error'
  - '/v2/%s/blobs/%s: 502 Bad Gateway'
  - '/v2/%s/blobs/%s: 503 Service Unavailable'
  - '/v2/%s/blobs/%s: 504 Gateway Time'
  - 'failed to fetch %s token: unexpected status%s: 50'
  - 'Error response from daemon: Get "https://%s: TLS handshake timeout'
  - 'Error response from daemon: Head "https://%s: TLS handshake timeout'
  - 'Error response from daemon: Get "https://%sClient.Timeout exceeded'
  - 'Error response from daemon: Head "https://%sClient.Timeout exceeded'
  - 'failed to resolve source metadata for %s: TLS handshake timeout'
  - 'failed to resolve source metadata for %s: i/o timeout'
  - 'failed to resolve source metadata for %s: connection reset by peer'
area: dependencies
infrastructure: true
documentation: The registry answered with a server error, or not in time. That says nothing about the image.
solutions:
  - >-
    Look at the registry's status page, and try again. If this recurs, retry the pull or push, or use a mirror.
examples:
  match:
    - 'Error response from daemon: received unexpected HTTP status: 503 Service Unavailable'
    - 'ERROR: failed to solve: unexpected status from HEAD request to https://registry.example.com/v2/library/golang/manifests/1.25: 502 Bad Gateway'
  noMatch:
    - 'unexpected status from HEAD request to https://registry.example.com/v2/library/golang/manifests/9.9: 404 Not Found'
