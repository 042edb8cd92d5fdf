slug: nodeup-certificate-missing
title: nodeup stops on a certificate or key that is not in the state store
errorMessage: 'error building loader: certificate %q not found'
captures: [name]
otherMessages:
  - 'error building loader: CA certificate %q not found'
  - 'error building loader: private key %q not found'
  - 'error building loader: keyset %q not found'
  - 'error building loader: unable to find certificate: %s'
  - 'error building loader: unable to found certificate: %s'
  - 'error building loader: unable to find private key: %s'
  - 'error building loader: error fetching %s certificate from keystore'
  - message: did not find keypair %s for %s
    captures: [_, name]
  - no keypair ID for %q
  - no keypairID for %q
  - keypairID for %s missing from NodeupConfig
area: nodeup
distinguishedBy: [name]
products: [kops]
documentation: >-
  nodeup asks for the keypair `{name}`, which kOps did not issue for this cluster. That nearly always means that the
  machine runs nodeup from a different kOps release than the one that last updated the cluster.
commonSituations:
  - '`KOPS_BASE_URL` or `NODEUP_URL` points at an older or self-built nodeup.'
  - The machine started from old user data, because `kops update cluster` or `terraform apply` did not finish.
  - The keypair was deleted from the state store.
solutions:
  - where: issue
    text: >-
      On the machine, run `sudo journalctl -u kops-configuration.service | grep 'nodeup version'` and compare it with
      `kops version`.
  - where: issue
    warning: >-
      Do not update the cluster while a CA is missing: kOps would replace it with a new one that nothing trusts.
    text: >-
      Check that `kops get keypairs --name {cluster}` (`kops get secrets` before kOps 1.22) lists the CAs. If one that
      the cluster had is gone, first restore its folder under `pki/` from the state store's earlier versions.
  - text: >-
      Upload a nodeup built from the same commit as kOps to `KOPS_BASE_URL`, or run `unset KOPS_BASE_URL NODEUP_URL` to
      use the official one.
    applies: update
  - where: issue
    text: >-
      Run `kops rolling-update cluster --name {cluster} --instance-group GROUP --cloudonly --yes` for each group that is
      stuck.
    warning: This replaces machines without draining them; back up etcd before doing it to the control plane.
needs: [manifest]
links:
  - title: Troubleshooting nodeup
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#nodeup
filePath: nodeup/pkg/model/context.go
examples:
  match:
    - 'W0301 10:00:00.000000 812 main.go:142] got error running nodeup (will retry in 30s): error building loader: certificate "kubelet-api" not found'
    - 'got error running nodeup (will retry in 30s): error building loader: CA certificate "ca" not found'
    - 'error building loader: no keypair ID for "etcd-clients-ca"'
