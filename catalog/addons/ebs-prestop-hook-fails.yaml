slug: ebs-prestop-hook-fails
title: The EBS CSI driver's stop hook fails on every shutdown
errorMessage: Exec lifecycle hook ([/bin/sh -c rm -rf /registration/ebs.csi.aws.com-reg.sock
area: addons
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.23.4, 1.24.2, 1.25.0-beta.1]
  pullRequests: [14081]
  otherCause: >-
    If you installed the driver yourself, the hook comes from your own chart or manifests. It needs a shell that the
    image no longer has.
documentation: >-
  The hook needs a shell that the image no longer has. The pod stops anyway, and volumes are not affected.
solutions:
  - text: Use a kOps with the fix, which drops the hook.
    lacksFix: true
    applies: update
examples:
  match:
    - 'Exec lifecycle hook ([/bin/sh -c rm -rf /registration/ebs.csi.aws.com-reg.sock /csi/csi.sock]) for Container "node-driver-registrar" in Pod "ebs-csi-node-x7k2p_kube-system" failed'
  noMatch:
    - 'Exec lifecycle hook ([/bin/sleep 5]) for Container "web" in Pod "web-0_shop" failed'
