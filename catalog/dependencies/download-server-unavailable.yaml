slug: download-server-unavailable
title: The server of a download failed or is limiting requests
errorMessage: 'unable to read URL %q, server reported 429'
otherMessages:
  - 'unable to read URL %q, server reported 50'
  - 'curl: (22) The requested URL returned error: 429'
  - "unable to access 'https://%s': The requested URL returned error: 50"
  - 'failed to fetch %s : 429 Too Many Requests'
  - 'failed to fetch %s : 50'
  - 'ERROR 429: Too Many Requests.'
unless:
  - localhost
  - 127.0.0.1
area: dependencies
infrastructure: true
documentation: The server answered with a rate limit or a server error.
solutions:
  - >-
    Run the job again. If this recurs, retry the download (`curl --retry 5`), or keep a copy of the file in the
    repository or a cache.
examples:
  match:
    - 'error: unable to read URL "https://example.com/install.yaml", server reported 429 Too Many Requests, status code=429'
  noMatch:
    - 'error: unable to read URL "https://example.com/install.yaml", server reported 404 Not Found, status code=404'
    - 'curl: (22) The requested URL returned error: 503'
