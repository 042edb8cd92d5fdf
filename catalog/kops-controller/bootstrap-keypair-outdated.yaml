slug: bootstrap-keypair-outdated
title: The machine and kops-controller disagree about the cluster's CA
errorMessage: request's keypair ID %q for %s didn't match server's
otherMessages:
  - ':3988/bootstrap": x509: certificate signed by unknown authority'
  - ':3988/bootstrap": tls: failed to verify certificate: x509: certificate signed by unknown authority'
area: kops-controller
products: [kops]
documentation: >-
  The machine's configuration and the running kops-controller come from different stages of a keypair rotation, or from
  different clusters with the same name.
commonSituations:
  - A keypair was promoted and applied, but the control plane has not been rolled yet.
  - The machine was launched from user data that predates the rotation.
solutions:
  - text: Finish the present stage of the rotation before the next one.
    applies: rolling-update
needs: [commands]
links:
  - title: Rotating keypairs
    url: https://kops.sigs.k8s.io/operations/rotate-secrets/#rotating-keypairs
filePath: cmd/kops-controller/pkg/server/server.go
examples:
  match:
    - 'kops-controller returned status code 400: failed to issue "kubelet": request''s keypair ID "7001" for kubernetes-ca didn''t match server''s "7002"'
