slug: asset-hash-mismatch
title: A downloaded file does not have the hash that kOps expects
errorMessage: downloaded from %q but hash did not match expected
captures: [url]
otherMessages:
  - but hash did not match expected
area: nodeup
distinguishedBy: [url]
products: [kops]
documentation: >-
  nodeup checks every download against a hash that was fixed when the cluster was last updated, and retries for ever if
  they differ.
commonSituations:
  - The file is gone from the mirror, and what was hashed is an error page.
  - A proxy changed or cut short the download.
  - The file was rebuilt at the same address, or a hash in the spec is wrong.
solutions:
  - >-
    Run `curl -fsSL {url} | sha256sum` (`sha1sum` if the expected hash starts with `sha1:`) and compare the result.
  - warning: >-
      Accept a new hash only if you know why the file changed: the check is what keeps a tampered binary off your
      machines.
    text: >-
      If the file is gone or has changed, upgrade to the latest kOps patch release or correct your own URL and hash.
      Only machines launched afterwards get the change.
    applies: update
links:
  - title: Custom containerd packages
    url: https://kops.sigs.k8s.io/cluster_spec/#custom-packages
filePath: upup/pkg/fi/http.go
examples:
  match:
    - 'error running task "Package/containerd.io" (9m50s remaining to succeed): downloaded from "https://mirror.example.com/containerd.rpm" but hash did not match expected "sha1:0123abcd"'
