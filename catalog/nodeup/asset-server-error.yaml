slug: asset-server-error
title: The server of a file that the machine needs is failing (HTTP 5xx)
errorMessage: 'unexpected response from %q: HTTP 5'
captures: [url]
otherMessages:
  - 'error response from %q: HTTP 5'
area: nodeup
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
infrastructure: true
products: [kops]
documentation: >-
  The machine reached the server, which answered with an error of its own. nodeup keeps retrying, so a short outage
  heals by itself.
solutions:
  - where: issue
    text: Run `curl -sSIL {url}` to see whether the server has recovered.
  - where: ci
    text: Run the job again.
  - >-
    To be independent of that server, set `spec.assets.fileRepository` to a mirror and fill it with `kops get assets
    --name {cluster} --copy`.
filePath: upup/pkg/fi/http.go
examples:
  match:
    - 'error adding asset "0123abcd@https://files.example.com/kubelet": unexpected response from "https://files.example.com/kubelet": HTTP 503'
