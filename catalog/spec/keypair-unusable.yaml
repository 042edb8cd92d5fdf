slug: keypair-unusable
title: A keypair in the state store is incomplete or unreadable
errorMessage: AsBytes called on nil
otherMessages:
  - was not found; cannot issue certificates
  - 'error loading certificate %q: could not parse certificate'
  - 'error deleting secret: error deleting certificate'
area: spec
products: [kops]
documentation: >-
  A keyset under `pki/` in the state store lacks its certificate or private key, or holds a file that this kOps cannot
  parse.
commonSituations:
  - The keyset was written by a much older kOps, or a custom CA was added without its key.
  - Files under `pki/` were deleted or copied by hand.
solutions:
  - >-
    Copy the cluster's `pki/` folder somewhere safe, then run `kops get keypairs --name {cluster}` (`kops get secrets`
    before kOps 1.22) to find the keyset.
  - >-
    Restore that keyset's files from the bucket's earlier versions. Do not delete a CA's keyset: kOps would make a new
    CA that no machine trusts.
needs: [commands]
links:
  - title: Rotating keypairs
    url: https://kops.sigs.k8s.io/operations/rotate-secrets/#rotating-keypairs
examples:
  match:
    - 'error running task "Keypair/kubernetes-ca" (9m50s remaining to succeed): error setting resources: AsBytes called on nil Certificate'
    - 'error deleting secret: error deleting certificate: error loading certificate "s3://example-state/dev.example.com/pki/private/kubelet/7001.key": could not parse certificate'
