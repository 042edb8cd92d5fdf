slug: registry-rate-limited
title: The container registry is limiting this client's requests
errorMessage: 'toomanyrequests: '
otherMessages:
  - '/v2/%s/manifests/%s: 429 Too Many Requests'
  - '/v2/%s/blobs/%s: 429 Too Many Requests'
area: dependencies
symptomOf: [image-pull-rate-limited]
infrastructure: true
documentation: Registries limit requests by account or by address, and hosted runners share their addresses.
solutions:
  - >-
    Try again later. To keep it from recurring, log in to the registry before pulling, or pull through a mirror.
examples:
  match:
    - 'docker: Error response from daemon: toomanyrequests: Rate exceeded'
  noMatch:
    - 'GET https://api.example.com/v1/orders: 429 Too Many Requests'
