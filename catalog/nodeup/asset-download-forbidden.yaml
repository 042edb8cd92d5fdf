slug: asset-download-forbidden
title: The machine is refused a file that it needs (HTTP 403)
errorMessage: 'unexpected response from %q: HTTP 403'
captures: [url]
otherMessages:
  - 'error response from %q: HTTP 403'
area: nodeup
symptomOf: [hetzner-download-blocked]
distinguishedBy: [url]
products: [kops]
documentation: >-
  nodeup reached the server, which refused to send the file. nodeup retries for ever, so the machine does not join.
commonSituations:
  - products: [kops]
    when:
      errorQuotes:
        - spec.assets.fileRepository
    text: >-
      Your manifest sets `assets.fileRepository`, so the machines download from your own mirror, which must hold every
      file.
  - clouds: [hetzner]
    text: Google-hosted storage blocks some Hetzner addresses, so only some machines are affected.
  - >-
    The file is in your own bucket and is not publicly readable, or was never uploaded; S3 answers 403 to both.
  - A proxy or firewall blocks the host.
solutions:
  - where: issue
    text: On the machine, run `curl -sSIL {url}` to see who refuses it.
  - where: issue
    clouds: [hetzner]
    warning: This destroys the server. Replace control-plane servers one at a time, and keep their volumes.
    text: Delete the server, so that the next update creates one with another address.
    applies: update
  - when:
      errorQuotes: spec.assets.fileRepository
    text: Run `kops get assets --name {cluster} --copy`, and let the machines read the mirror without credentials.
  - except:
      manifestSets: spec.assets.fileRepository
    text: >-
      Serve the files from a mirror that the machines may read: set `spec.assets.fileRepository`, then run `kops get
      assets --name {cluster} --copy`.
needs: [cloud]
links:
  - title: Local asset repositories
    url: https://kops.sigs.k8s.io/operations/asset-repository/
filePath: upup/pkg/fi/http.go
examples:
  match:
    - 'error downloading url "https://files.example.com/cni-plugins.tgz": unexpected response from "https://files.example.com/cni-plugins.tgz": HTTP 403 Forbidden'
