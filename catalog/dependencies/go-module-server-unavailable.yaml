slug: go-module-server-unavailable
title: The Go module proxy or checksum database did not answer
errorMessage: '/@v/%s: 500 Internal Server Error'
otherMessages:
  - '/@v/%s: 502 Bad Gateway'
  - '/@v/%s: 503 Service Unavailable'
  - '/@v/%s: 504 Gateway Timeout'
  - '/@v/%s: 429 Too Many Requests'
  - '/@v/%s: stream error: stream ID'
  - '/@v/%s: i/o timeout'
  - '/@v/%s: TLS handshake timeout'
  - '/@v/%s: connection reset by peer'
  - '/@v/%s: unexpected EOF'
  - '/@v/%s: http2: server sent GOAWAY'
  - 'verifying %s/tile/%s: stream error: stream ID'
  - 'verifying %s/lookup/%s: stream error: stream ID'
  - 'verifying %s/lookup/%s: i/o timeout'
  - 'verifying %s/lookup/%s: TLS handshake timeout'
  - 'verifying %s/lookup/%s: connection reset by peer'
  - 'verifying %s: reading %s: 500 Internal Server Error'
  - 'verifying %s: reading %s: 502 Bad Gateway'
  - 'verifying %s: reading %s: 503 Service Unavailable'
unless:
  - '# get http'
area: dependencies
infrastructure: true
documentation: >-
  A download failed on the network or at the server, which says nothing about the module. The `go` command does not
  retry.
solutions:
  - >-
    Run the job again. If this recurs, cache the module folder, or put `|` between the proxies in `GOPROXY` so that any
    error falls through to the next.
examples:
  match:
    - 'go: example.com/widget@v1.2.0: read "https://proxy.example.com/example.com/widget/@v/v1.2.0.zip": stream error: stream ID 71; INTERNAL_ERROR; received from peer'
    - 'go: example.com/widget@v1.2.0: reading https://proxy.example.com/example.com/widget/@v/v1.2.0.mod: 502 Bad Gateway'
    - 'go: example.com/widget@v1.2.0: verifying module: example.com/widget@v1.2.0: reading https://sum.example.com/tile/8/0/x041/207: 500 Internal Server Error'
  noMatch:
    - 'go: example.com/widget@v9.0.0: reading https://proxy.example.com/example.com/widget/@v/v9.0.0.info: 404 Not Found'
    - '# get https://proxy.example.com/example.com/widget/@v/v1.2.0.mod: 502 Bad Gateway (0.078s)'
