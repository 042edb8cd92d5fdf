slug: keypair-rotation-out-of-order
title: That step of the keypair rotation is not possible yet
errorMessage: cannot distrust the primary keypair
otherMessages:
  - the first keypair added to a keyset must be primary
  - message: 'promoting keypair for %s: keypair'
    captures: [keyset, _]
  - promoting keypairs for %q is not supported
  - adding keypair to %q is not supported
area: spec
distinguishedBy: [keyset]
products: [kops]
documentation: >-
  A rotation creates a keypair, promotes it, and only then distrusts the old one. Only CA and service-account keysets
  rotate this way, and only a trusted keypair with a private key can be promoted.
solutions:
  - >-
    Run `kops get keypairs --name {cluster} --distrusted` to see which keypair is primary and which are trusted.
  - text: >-
      Go through `kops create keypair all`, `kops promote keypair all` and `kops distrust keypair all` in that order,
      with an update and a rolling update after each.
    warning: Each stage replaces every machine, and clients need a new kubeconfig.
needs: [commands]
links:
  - title: Rotating keypairs
    url: https://kops.sigs.k8s.io/operations/rotate-secrets/#rotating-keypairs
filePath: cmd/kops/distrust_keypair.go
examples:
  match:
    - 'Error: cannot distrust the primary keypair'
