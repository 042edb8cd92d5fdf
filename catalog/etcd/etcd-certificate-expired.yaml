slug: etcd-certificate-expired
title: An etcd certificate has expired
errorMessage: 'authentication handshake failed: x509: certificate has expired'
otherMessages:
  - 'authentication handshake failed: tls: failed to verify certificate: x509: certificate has expired'
  - 'rejected connection%sx509: certificate has expired'
  - 'rafthttp%sx509: certificate has expired'
mentions:
  - etcd certificate expired
  - etcd certificates expired
  - etcd client certificate expired
  - etcd certs expired
area: etcd
documentation: >-
  The certificates between the API server and etcd, and between etcd's members, are short-lived and are not renewed
  while the processes run. Once one expires, the API goes down.
commonSituations:
  - The control-plane machines have run for more than a year without being replaced.
  - products: [kops]
    text: >-
      etcd-manager is older than 3.0.20200428 (kOps 1.15.3 and 1.16.2), and does not renew them even on a restart.
solutions:
  - where: issue
    products: [kops]
    text: >-
      On each control-plane machine, run `sudo find /mnt -name me.crt -print -exec openssl x509 -enddate -noout -in {}
      \;`.
  - products: [kops]
    text: Use kOps 1.16.2 or later, whose etcd-manager renews them when it starts.
    applies: update
  - where: issue
    products: [kops]
    warning: This replaces the machines without draining them; make sure that etcd has a backup.
    text: >-
      Run `kops rolling-update cluster --name {cluster} --instance-group GROUP --cloudonly --force --yes` for each
      control-plane group.
  - where: issue
    products: [kubeadm]
    warning: Do one machine at a time, so that etcd keeps its quorum.
    text: Run `sudo kubeadm certs renew all` on each control-plane machine, and restart its static pods.
  - where: ci
    text: If the job builds its own cluster, check the clock of its machines, and that it reuses no etcd volume.
links:
  - title: The etcd-manager certificate advisory
    url: https://kops.sigs.k8s.io/advisories/etcd-manager-certificate-expiration/
examples:
  match:
    - 'embed: rejected connection from "127.0.0.1:41234" (error "tls: failed to verify client''s certificate: x509: certificate has expired or is not yet valid", ServerName "")'
    - 'transport: authentication handshake failed: x509: certificate has expired or is not yet valid'
