slug: nodeup-binary-hash-mismatch
title: The downloaded nodeup does not match the hash in the machine's user data
errorMessage: corrupted, hash %s doesn't match expected
otherMessages:
  - corrupted, sha1 %s doesn't match expected
  - is corrupted; hash %s doesn't match expected
  - == Hash validation of %s failed
  - == Failed to validate hash for
  - == Failed to validate decompressed hash for
area: nodeup
recoveredBy:
  - Running nodeup
products: [kops]
documentation: >-
  The boot script checks nodeup against the hash that kOps read when the cluster was last updated, and will not run it
  otherwise.
commonSituations:
  - nodeup was rebuilt at the same `KOPS_BASE_URL` after the cluster was updated.
  - The mirror has only a `.sha1` file, so a 40-digit hash is compared with a 64-digit one.
  - A proxy answered with its own page.
solutions:
  - On your mirror, publish `nodeup.sha256` beside `nodeup`, made from that same binary.
  - text: The user data needs the new hash.
    applies: update
  - where: issue
    text: Terminate the stuck machines so that they are launched again.
    warning: This destroys those machines.
links:
  - title: Local asset repositories
    url: https://kops.sigs.k8s.io/operations/asset-repository/
filePath: pkg/model/resources/nodeup.go
examples:
  match:
    - "== nodeup corrupted, hash 0123abcd doesn't match expected 4567ef01 =="
    - "== File nodeup is corrupted; hash 0123abcd doesn't match expected 4567ef01 =="
    - '== Hash validation of https://files.example.com/kops/linux/amd64/nodeup failed. Retrying. =='
