slug: audit-directory-mounted-twice
title: The API server's pod mounts the audit policy's directory twice
errorMessage: 'mountPath: Invalid value: "/srv/kubernetes/kube-apiserver": must be unique'
area: control-plane
deterministic: true
products: [kops]
bug:
  introducedIn: 1.26.6
  fixedIn: [1.27.0-alpha.2]
  pullRequests: [15399]
  otherCause: kOps also mounts the directory of `spec.kubeAPIServer.auditLogPath`, so the log must go elsewhere.
documentation: >-
  kOps mounted the directory of `auditPolicyFile` even when it was `/srv/kubernetes/kube-apiserver`, which the pod
  already has. The kubelet rejects the pod, so the API server never starts.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: >-
      Or move the audit files to another directory, such as `/etc/kubernetes/audit`, in both `spec.fileAssets` and
      `spec.kubeAPIServer`.
    applies: rolling-update
examples:
  match:
    - '"Could not process manifest file" err="invalid pod: [spec.containers[0].volumeMounts[14].mountPath: Invalid value: \"/srv/kubernetes/kube-apiserver\": must be unique]" path="/etc/kubernetes/manifests/kube-apiserver.manifest"'
  noMatch:
    - 'spec.containers[0].volumeMounts[1].mountPath: Invalid value: "/etc/config": must be unique'
