slug: cilium-version-mismatch
title: Cilium's settings or permissions do not fit its version
errorMessage: cannot be used in combination with --tunnel
otherMessages:
  - '"cilium-operator-resource-lock" is forbidden'
  - 'is forbidden: User "system:serviceaccount:kube-system:cilium'
area: networking
documentation: >-
  Cilium's options and the API permissions that it needs change between minor versions. The running image was given a
  ConfigMap or ClusterRole written for another one.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.networking.cilium.version
    text: Your manifest sets `networking.cilium.version`, so the image may not fit the manifest that kOps ships.
  - The image's version is pinned to another minor than the manifest's.
  - An option from the previous version is still in the `cilium-config` ConfigMap.
solutions:
  - products: [kops]
    text: >-
      Remove `spec.networking.cilium.version` with `kops edit cluster --name {cluster}`, so that kOps picks the version
      its manifest is made for.
    applies: update
  - where: issue
    text: >-
      If the error names `--tunnel`, remove the `tunnel` key with `kubectl -n kube-system edit configmap cilium-config`.
      `routing-mode` and `tunnel-protocol` replace it.
  - products: [eks, kubeadm]
    text: Install the chart and the images of one and the same Cilium version.
needs: [manifest]
links:
  - title: Cilium on kOps
    url: https://kops.sigs.k8s.io/networking/cilium/
examples:
  match:
    - 'level=fatal msg="Option --routing-mode cannot be used in combination with --tunnel" subsys=config'
    - 'error retrieving resource lock kube-system/cilium-operator-resource-lock: leases.coordination.k8s.io "cilium-operator-resource-lock" is forbidden: User "system:serviceaccount:kube-system:cilium-operator" cannot get resource "leases"'
