slug: azure-storage-token-expired
title: Azure Storage rejects the access token
errorMessage: InvalidAuthenticationInfo
area: cloud
documentation: >-
  The token has expired or is from another tenant. Before kOps 1.33, etcd-manager and kops-controller could go on using
  an expired token, which stops backups and keeps new nodes from joining.
solutions:
  - versions: <1.33
    text: >-
      Upgrade to kOps 1.33 or later. Until then, `kubectl -n kube-system rollout restart daemonset kops-controller` gets
      it a new token.
  - text: If the error comes from the `kops` command, run `az login --tenant <tenant>` for the storage account's tenant.
    printedBy:
      - shell
examples:
  match:
    - '===== RESPONSE ERROR (ServiceCode=InvalidAuthenticationInfo) ====='
