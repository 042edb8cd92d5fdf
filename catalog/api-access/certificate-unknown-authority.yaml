slug: certificate-unknown-authority
title: The client does not trust the CA that signed the server's certificate
errorMessage: 'x509: certificate signed by unknown authority'
mentions:
  - signed by unknown authority
  - signed by an unknown authority
area: api-access
generic: true
documentation: >-
  The certificate does not lead to any CA that the client has. For the API server, the client's CA is the one in its
  kubeconfig.
commonSituations:
  - The cluster was rebuilt or its CA rotated, and the kubeconfig or a machine still has the old one.
  - products: [kops]
    text: >-
      The API's load balancer presents your own `sslCertificate`, while the kubeconfig trusts only the cluster's CA.
  - A proxy inspects TLS, or the machine has no CA bundle.
solutions:
  - where: issue
    text: >-
      See who signed it with `openssl s_client -connect <host>:443 </dev/null | openssl x509 -noout -issuer`.
  - products: [kops]
    versions: '>=1.22'
    text: >-
      For the API server (issuer `kubernetes-ca` or `kubernetes`), run `kops export kubeconfig --name {cluster}
      --admin`. During a rotation, finish each stage's rolling update before the next.
    printedBy:
      - shell
  - where: issue
    products: [kops]
    versions: <1.22
    text: >-
      Before kOps 1.22, write the kubeconfig with `kops export kubecfg --name {cluster}`, adding `--admin` from 1.19 on.
    printedBy:
      - shell
  - warning: Whoever holds that CA can then read the machine's TLS traffic, so be sure that it is your own proxy's.
    text: If a proxy signed it, add its CA to the machine's trust store or put the host in `NO_PROXY`.
links:
  - title: Rotating keypairs
    url: https://kops.sigs.k8s.io/operations/rotate-secrets/#rotating-keypairs
examples:
  match:
    - 'error listing nodes: Get "https://api.dev.example.com/api/v1/nodes": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - 'Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error")'
