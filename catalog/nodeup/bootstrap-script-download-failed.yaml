slug: bootstrap-script-download-failed
title: The machine's boot script cannot download nodeup
errorMessage: All downloads failed; sleeping before retrying
otherMessages:
  - == Failed to download %s ==
  - == Failed to curl %s
  - == Failed to wget %s
  - == Download failed with
  - Couldn't download release. Retrying
area: nodeup
role: symptom
transient: true
recoveredBy:
  - Running nodeup
products: [kops]
documentation: >-
  The user data fetches nodeup before anything else, and that failed. curl's own error is on the lines before this one
  in `/var/log/cloud-init-output.log`.
commonSituations:
  - The subnet has no route to the internet, or needs a proxy.
  - >-
    kOps was built from source, and nodeup was not uploaded to `KOPS_BASE_URL` or is not publicly readable there.
  - The host blocks the machine's address.
solutions:
  - where: issue
    text: On the machine, run `sudo grep -E 'curl:|==' /var/log/cloud-init-output.log | tail -n 20`.
  - where: ci
    text: Read `cloud-init-output.log` in the machine's folder of the `kops toolbox dump` artifacts.
  - text: >-
      After a 403 or 404, upload nodeup or unset `KOPS_BASE_URL`; after a timeout, add a route or `spec.egressProxy`.
    applies: update
needs: [manifest]
links:
  - title: The boot sequence
    url: https://kops.sigs.k8s.io/boot-sequence/
filePath: pkg/model/resources/nodeup.go
examples:
  match:
    - 'All downloads failed; sleeping before retrying'
    - '== Failed to download https://files.example.com/kops/linux/amd64/nodeup.xz =='
