slug: calico-image-mismatch
title: The Calico image does not fit the manifest that runs it
errorMessage: 'stat /bin/calico-node: no such file or directory'
area: networking
documentation: >-
  The DaemonSet's probe runs `/bin/calico-node`, which older Calico images do not contain, so the pod never becomes
  ready.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.networking.calico.version
    text: Your manifest sets `networking.calico.version`, so the image may not fit the manifest that kOps ships.
  - The image was pinned or edited by hand, or an upgrade of Calico was only partly applied.
solutions:
  - where: issue
    text: 'See which image runs: `kubectl -n kube-system get daemonset calico-node -o wide`.'
  - Use the image that the manifest was written for.
  - products: [kops]
    text: Remove any override of Calico's version from the cluster spec.
    applies: update
needs: [manifest]
links:
  - title: Calico on kOps
    url: https://kops.sigs.k8s.io/networking/calico/
examples:
  match:
    - 'Readiness probe failed: OCI runtime exec failed: exec: "/bin/calico-node": stat /bin/calico-node: no such file or directory: unknown'
