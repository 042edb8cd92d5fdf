slug: hetzner-download-blocked
title: Kubernetes' download servers refuse this machine with 403
errorMessage: unexpected response from "https://storage.googleapis.com/k8s-artifacts%sHTTP 403
otherMessages:
  - unexpected response from "https://storage.googleapis.com/kubernetes-release/%sHTTP 403
  - unexpected response from "https://dl.k8s.io/%sHTTP 403
  - unexpected response from "https://artifacts.k8s.io/%sHTTP 403
  - https://registry.k8s.io/v2/%s403 Forbidden
  - pkg.dev/v2/k8s-artifacts-prod/%s403 Forbidden
area: cloud
infrastructure: true
clouds: [hetzner]
documentation: >-
  These files and images are served from Google Cloud, which blocks some of Hetzner's addresses. The same download works
  from other machines, so it strikes some servers of a cluster and not others.
solutions:
  - where: issue
    text: Confirm it by running `curl -sI <url>` on the server and elsewhere.
  - warning: This destroys the server. Replace control-plane servers one at a time, and keep their volumes.
    text: Delete the server, so that the next update creates one with another address. That one may be blocked too.
    applies: update
  - >-
    To avoid it for good, set `spec.assets.fileRepository` and `spec.assets.containerRegistry` to your own mirrors, and
    fill them with `kops get assets --name {cluster} --copy`.
links:
  - title: Local asset repositories
    url: https://kops.sigs.k8s.io/operations/asset-repository/
examples:
  match:
    - 'error downloading url "https://dl.k8s.io/release/v1.30.2/bin/linux/amd64/kubelet": unexpected response from "https://dl.k8s.io/release/v1.30.2/bin/linux/amd64/kubelet": HTTP 403'
    - 'Failed to pull image "registry.k8s.io/pause:3.9": unexpected status from HEAD request to https://registry.k8s.io/v2/pause/manifests/3.9: 403 Forbidden'
  noMatch:
    - 'unexpected response from "https://storage.googleapis.com/example-bucket/nodeup": HTTP 403'
