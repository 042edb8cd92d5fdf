slug: nodeup-cached-file-differs
title: nodeup has no intact copy of a file and is downloading it again
errorMessage: 'Hash did not match for %q: actual='
captures: [file]
otherMessages:
  - Hash did not match for "/var/cache/nodeup/
area: nodeup
role: symptom
symptomOf:
  - asset-download-failed
  - asset-server-error
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
distinguishedBy: [file]
products: [kops]
documentation: >-
  The copy in nodeup's cache is wrong, so an earlier download failed. An actual hash that starts with `e3b0c442`
  (SHA-256) or `da39a3ee` (SHA-1) is that of an empty file: nothing was received.
commonSituations:
  - The machine has no route to the internet, or the server refuses it.
  - The file has moved, and the server sends a redirect or an error page.
solutions:
  - where: issue
    text: >-
      Read the lines after the next `Downloading` in `sudo journalctl -u kops-configuration.service`, and try that
      address on the machine with `curl -sSIL`.
  - where: ci
    text: >-
      Read the lines after the next `Downloading` in the machine's `kops-configuration.log`; they hold the download's
      own error.
ask:
  - text: the lines that follow `Downloading` in `sudo journalctl -u kops-configuration.service`
    unlessPresent: [error downloading, error running task, got error running nodeup]
links:
  - title: Troubleshooting nodeup
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#nodeup
filePath: upup/pkg/fi/files.go
examples:
  match:
    - 'I0301 10:00:00.000000 812 files.go:136] Hash did not match for "/var/cache/nodeup/sha256:0123abcd_kubelet": actual=sha256:e3b0c44298fc vs expected=sha256:0123abcd'
