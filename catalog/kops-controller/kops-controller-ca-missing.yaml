slug: kops-controller-ca-missing
title: kops-controller cannot find a CA's files on its machine
errorMessage: 'reading %q certificate: open /etc/kubernetes/kops-controller/%s: no such file or directory'
captures: [keyset, _]
area: kops-controller
products: [kops]
documentation: >-
  nodeup writes them when the machine boots. After a kOps upgrade, the new kops-controller can ask for a file that an
  older machine does not have. No worker can join meanwhile.
solutions:
  - warning: Replace one at a time, and check first that etcd has a recent backup.
    text: >-
      Replace the control-plane machines before any worker, so that the new nodeup writes the files of `{keyset}`.
    applies: rolling-update
examples:
  match:
    - '"unable to create server" err="reading \"kubernetes-ca\" certificate: open /etc/kubernetes/kops-controller/pki/kubernetes-ca.crt: no such file or directory"'
  noMatch:
    - 'reading "kubernetes-ca" certificate: unexpected end of PEM data'
