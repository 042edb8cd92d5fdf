slug: package-server-unavailable
title: The server of a package manager failed or did not answer
errorMessage: 'network request to https://%s failed, reason: socket hang up'
otherMessages:
  - 'network request to https://%s failed, reason: read ECONNRESET'
  - 'network request to https://%s failed, reason: connect ETIMEDOUT'
  - '429 Too Many Requests - GET https://'
  - '500 Internal Server Error - GET https://'
  - '502 Bad Gateway - GET https://'
  - '503 Service Unavailable - GET https://'
  - pip._vendor.urllib3.exceptions.ReadTimeoutError
  - 'E: Failed to fetch %s 502  Bad Gateway'
  - 'E: Failed to fetch %s 503  Service Unavailable'
  - 'E: Failed to fetch %s Mirror sync in progress?'
unless:
  - localhost
  - 127.0.0.1
area: dependencies
infrastructure: true
documentation: >-
  The server of npm, pip or apt answered with an error of its own, or not in time. That says nothing about the package.
solutions:
  - Run the job again. If this recurs, cache the packages or use a mirror.
examples:
  match:
    - 'npm error network request to https://packages.example.com/semver failed, reason: socket hang up'
    - 'E: Failed to fetch http://mirror.example.com/ubuntu/pool/main/j/jq.deb  503  Service Unavailable [IP: 192.0.2.4 80]'
  noMatch:
    - 'npm error 404 Not Found - GET https://packages.example.com/semvre - Not found'
    - 'E: Failed to fetch http://mirror.example.com/ubuntu/pool/main/j/jq.deb  404  Not Found [IP: 192.0.2.4 80]'
