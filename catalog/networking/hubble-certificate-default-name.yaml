slug: hubble-certificate-default-name
title: Hubble's certificate ignores the cluster name that Cilium was given
errorMessage: 'certificate is valid for *.default.hubble-grpc.cilium.io, not'
area: networking
products: [kops]
bug:
  fixedIn: [1.26.4, 1.27.0-alpha.2]
  pullRequests: [15360]
  otherCause: >-
    The Secret `hubble-server-certs` was issued for the name `default`, before Cilium's cluster name changed or by
    another installer.
documentation: >-
  kOps always asked for a certificate for the name `default`, whatever `spec.networking.cilium.clusterName` said. Hubble
  Relay cannot connect to the agents.
solutions:
  - text: Use a kOps with the fix. A name with dots needs 1.28 or later.
    lacksFix: true
    applies: update
examples:
  match:
    - 'x509: certificate is valid for *.default.hubble-grpc.cilium.io, not node-1.prod.hubble-grpc.cilium.io'
  noMatch:
    - 'x509: certificate is valid for *.prod.hubble-grpc.cilium.io, not node-1.test.hubble-grpc.cilium.io'
