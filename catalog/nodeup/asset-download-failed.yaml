slug: asset-download-failed
title: A file that the machine needs cannot be downloaded
errorMessage: error doing HTTP fetch of %q
captures: [url]
otherMessages:
  - error downloading HTTP content from %q
area: nodeup
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
distinguishedBy: [url]
products: [kops]
documentation: The download failed on the network. nodeup keeps retrying, so a short outage heals by itself.
commonSituations:
  - 'The subnet has no way out: no NAT gateway, no public address, or no route.'
  - The network requires a proxy, and `spec.egressProxy` is not set.
  - The machine cannot resolve names, or does not trust a proxy's certificate.
solutions:
  - where: issue
    text: On the machine, run `curl -sSIL {url}` to see which step fails.
  - where: ci
    text: If other runs pass, the network had an outage; run the job again.
  - >-
    Give the subnet a route to the internet, set `spec.egressProxy`, or mirror the files with
    `spec.assets.fileRepository`.
needs: [manifest]
links:
  - title: Using an HTTP proxy
    url: https://kops.sigs.k8s.io/http_proxy/
  - title: Local asset repositories
    url: https://kops.sigs.k8s.io/operations/asset-repository/
filePath: upup/pkg/fi/http.go
examples:
  match:
    - 'error adding asset "0123abcd@https://files.example.com/kubelet": error doing HTTP fetch of "https://files.example.com/kubelet": context deadline exceeded'
