slug: nodeup-file-write-failed
title: nodeup cannot write a file on the machine
errorMessage: 'error running task "File/%s: text file busy'
captures: [file]
otherMessages:
  - 'error running task "File/%s: read-only file system'
  - 'error running task "File/%s: operation not permitted'
area: nodeup
distinguishedBy: [file]
products: [kops]
documentation: >-
  The path is on a read-only file system, is protected, or is a program that is running. nodeup retries for ever, so the
  machine does not join.
commonSituations:
  - The image already has Docker or containerd, and starts it before nodeup replaces the binary.
  - The path, perhaps from `spec.fileAssets`, is under `/usr` on Flatcar or Container-Optimized OS.
solutions:
  - >-
    Use an image without its own container runtime, or keep that runtime by setting `spec.containerd.skipInstall: true`.
  - text: Move file assets to a writable folder such as `/etc` or `/var/lib`.
    applies: update
needs: [manifest]
links:
  - title: File assets
    url: https://kops.sigs.k8s.io/cluster_spec/#fileassets
filePath: upup/pkg/fi/files.go
examples:
  match:
    - 'error running task "File//usr/bin/containerd" (9m50s remaining to succeed): error opening destination file "/usr/bin/containerd": open /usr/bin/containerd: text file busy'
