slug: asset-hash-unknown
title: kOps cannot find the checksum of a file that the cluster needs
errorMessage: cannot determine hash for %q
captures: [url]
otherMessages:
  - message: error reading hash file %q
    captures:
      - _
  - you might have not staged your files correctly
  - unknown url and hash for containerd version
  - unknown url for containerd version
  - unknown url for runc version
  - unknown hash for containerd version
  - unknown hash for Docker version
area: nodeup
distinguishedBy: [url]
products: [kops]
documentation: >-
  kOps records a hash for every binary that the machines download. It has none built in for this file, and could not
  read a checksum file from beside it.
commonSituations:
  - The Kubernetes, containerd or runc version does not exist, or is newer than this kOps knows.
  - kOps was built from source, and its files were not uploaded to `KOPS_BASE_URL`.
  - '`spec.assets.fileRepository` has not been filled, or this computer cannot reach the host.'
solutions:
  - >-
    Run `curl -sSIL {url}.sha256` where kOps runs. A 404 means a wrong version or a missing upload; a timeout means the
    network.
  - versions: '>=1.22'
    text: >-
      With your own repository, run `kops get assets --name {cluster} --copy` first. kOps reads the
      checksums back from it over HTTPS, with no credentials.
  - >-
    For a containerd that kOps does not know, give `urlAmd64` and `hashAmd64` under `spec.containerd.packages`.
needs: [commands]
links:
  - title: Local asset repositories
    url: https://kops.sigs.k8s.io/operations/asset-repository/
filePath: pkg/assets/builder.go
examples:
  match:
    - 'Error: cannot determine hash for "https://dl.k8s.io/release/v1.99.0/bin/linux/amd64/kubelet" (have you specified a valid file location?)'
    - "Error: you might have not staged your files correctly, please execute 'kops get assets --copy'"
    - 'unknown url and hash for containerd version: amd64 - 1.9.9'
