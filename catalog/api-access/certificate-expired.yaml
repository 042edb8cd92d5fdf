slug: certificate-expired
title: A certificate has expired, or the machine's clock is wrong
errorMessage: 'x509: certificate has expired'
otherMessages:
  - 'remote error: tls: expired certificate'
area: api-access
generic: true
documentation: >-
  One side of a TLS connection presented a certificate whose dates do not include the other side's present time.
commonSituations:
  - products: [kops]
    text: The API server logs this for a client whose admin certificate is older than its 18 hours.
  - products: [kops]
    text: >-
      On ports 4001 and 4002 it is etcd's certificate, which etcd-manager before 3.0.20200428 did not renew.
  - The machines have run for over a year, and their certificates with them.
solutions:
  - >-
    Compare `date -u` with the dates in the error, or with those from `openssl x509 -noout -dates -in <file>`.
  - products: [kops]
    versions: '>=1.22'
    text: For your own credential, run `kops export kubeconfig --name {cluster} --admin`.
    printedBy:
      - shell
  - where: issue
    products: [kops]
    warning: This replaces every machine of the group; with `--cloudonly`, without draining or validation.
    text: >-
      For a machine's certificates, replace it with `kops rolling-update cluster --name {cluster} --instance-group
      <group> --force --yes`, adding `--cloudonly` if the API is down. For etcd, follow the advisory first.
  - where: issue
    products: [kubeadm]
    warning: With one control-plane node, the API is down during the restart.
    text: >-
      Run `sudo kubeadm certs check-expiration`, then `sudo kubeadm certs renew all`, and restart the control plane's
      pods.
links:
  - title: The advisory on etcd's certificates
    url: https://kops.sigs.k8s.io/advisories/etcd-manager-certificate-expiration/
examples:
  match:
    - 'Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-01T10:00:00Z'
