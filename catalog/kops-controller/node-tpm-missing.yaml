slug: node-tpm-missing
title: The machine has no virtual TPM with which to prove its identity
errorMessage: failed to open TPM
otherMessages:
  - instance doesn't have a signing key in ShieldedVmIdentity
  - failed to get GCE RSA attestation key from TPM
area: kops-controller
products: [kops]
clouds: [gce]
documentation: On GCE, a worker signs its request to join with the vTPM of a Shielded VM.
solutions:
  - text: Use an image with the `UEFI_COMPATIBLE` feature, and a machine type that supports Shielded VM.
    applies: rolling-update
examples:
  match:
    - 'got error running nodeup (will retry in 30s): failed to get node config from server: failed to open TPM: tpm2.OpenTPM("/dev/tpm0"): stat /dev/tpm0: no such file or directory'
  noMatch:
    - 'kernel: ima: No TPM chip found, activating TPM-bypass!'
