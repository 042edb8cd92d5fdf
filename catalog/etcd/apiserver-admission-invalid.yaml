slug: apiserver-admission-invalid
title: The API server rejects its list of admission plugins
errorMessage: 'admission-control and enable-admission-plugins/disable-admission-plugins flags are mutually exclusive'
otherMessages:
  - message: admission-plugins plugin %q is unknown
    captures: [plugin]
  - 'unknown admission plugin: %s'
area: etcd
distinguishedBy: [plugin]
deterministic: true
documentation: >-
  The API server exits if it is given a plugin that this release does not have, or both the old `--admission-control`
  flag and its replacements.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.kubeAPIServer.admissionControl
    text: Your manifest sets `kubeAPIServer.admissionControl`, which newer settings have replaced.
  - >-
    The list still names a removed plugin, such as `PodSecurityPolicy` from Kubernetes 1.25 or `Initializers` from 1.14.
solutions:
  - warning: What a removed plugin refused, such as privileged pods, is then admitted.
    products: [kops]
    text: >-
      Remove `spec.kubeAPIServer.admissionControl` and any removed plugin. List only your extra plugins, in
      `appendAdmissionPlugins`.
    applies: update
  - products: [kubeadm]
    text: Correct the flags in `/etc/kubernetes/manifests/kube-apiserver.yaml`.
needs: [kubernetes-version]
links:
  - title: Troubleshooting the API server
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#api-server
examples:
  match:
    - 'Error: enable-admission-plugins plugin "PodSecurityPolicy" is unknown'
    - 'error: admission-control and enable-admission-plugins/disable-admission-plugins flags are mutually exclusive'
