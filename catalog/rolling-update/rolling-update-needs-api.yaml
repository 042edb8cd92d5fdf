slug: rolling-update-needs-api
title: The rolling update cannot start because the Kubernetes API does not answer
errorMessage: Unable to reach the kubernetes API
otherMessages:
  - Use --cloudonly to do a rolling-update without confirming progress
area: rolling-update
role: symptom
symptomOf:
  - dns-placeholder
  - api-unreachable
  - api-connection-refused
  - kubeconfig-missing
products: [kops]
documentation: >-
  A rolling update drains and validates through the API, and listing the nodes failed. The `error listing nodes in
  cluster` line that follows says how.
commonSituations:
  - The kubeconfig has no credential for this cluster, or it has expired.
  - The control plane is down.
solutions:
  - where: issue
    versions: '>=1.22'
    text: Run `kops export kubeconfig --name {cluster} --admin` first, and check with `kubectl get nodes`.
  - where: issue
    versions: <1.22
    text: >-
      Before kOps 1.22, write the kubeconfig with `kops export kubecfg --name {cluster}`, adding `--admin` from 1.19 on.
  - where: issue
    text: >-
      If the control plane is down and the fix is already applied, run `kops rolling-update cluster --name {cluster}
      --instance-group-roles control-plane --cloudonly --yes` (the role is `master` before kOps 1.26).
    warning: >-
      This replaces the control-plane machines without draining or validating; make sure that etcd has a backup.
  - where: ci
    text: >-
      Run `kops export kubeconfig --name {cluster} --admin` and `kops validate cluster --name {cluster} --wait 10m` in
      the same job, before the rolling update.
filePath: cmd/kops/rolling-update_cluster.go
examples:
  match:
    - 'Unable to reach the kubernetes API.'
    - 'Use --cloudonly to do a rolling-update without confirming progress with the k8s API'
