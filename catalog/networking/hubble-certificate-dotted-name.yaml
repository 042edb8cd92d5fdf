slug: hubble-certificate-dotted-name
title: Hubble's certificate does not fit a Cilium cluster name with dots
errorMessage: 'certificate is valid for *.%s.%s.hubble-grpc.cilium.io, not'
area: networking
products: [kops]
bug:
  introducedIn: 1.26.4
  fixedIn: [1.28.0-beta.1]
  pullRequests: [15756]
documentation: >-
  Hubble Relay expects hyphens in place of the dots of `spec.networking.cilium.clusterName`, but kOps kept the dots in
  the certificate. The relay cannot connect to the agents.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'x509: certificate is valid for *.example.k8s.local.hubble-grpc.cilium.io, not node-1.example-k8s-local.hubble-grpc.cilium.io'
  noMatch:
    - 'x509: certificate is valid for *.prod.hubble-grpc.cilium.io, not node-1.test.hubble-grpc.cilium.io'
