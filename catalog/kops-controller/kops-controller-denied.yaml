slug: kops-controller-denied
title: kops-controller does not accept the machine's identity
errorMessage: kops-controller returned status code 403
otherMessages:
  - bootstrap returned status code 403
  - 'bootstrap %s verify err:'
area: kops-controller
role: symptom
symptomOf: [node-token-clock-skew, node-of-another-cluster]
products: [kops]
documentation: >-
  A machine proves who it is with a token from its cloud, and kops-controller could not verify this one. The machine is
  told no more than that; the reason is on a `verify err` line of kops-controller's log.
commonSituations:
  - The instance group or its IAM role is new, and the control plane does not know it yet.
  - kops-controller may not query the cloud's API, or cannot reach it.
  - The machine's clock is wrong, so its token looks expired.
solutions:
  - where: issue
    text: Run `kubectl -n kube-system logs -l k8s-app=kops-controller --tail=500 | grep -i verif`.
  - where: issue
    text: >-
      A new instance group needs an update, and after it `kubectl -n kube-system rollout restart daemonset
      kops-controller`.
    applies: update
  - where: ci
    text: >-
      Search for `verify` in `kops-controller.log`, in a control-plane machine's folder of the `kops toolbox dump`
      artifacts.
needs: [manifest]
ask:
  - text: the output of `kubectl -n kube-system logs -l k8s-app=kops-controller --tail=100`
    unlessPresent: [verify err]
links:
  - title: kops-controller
    url: https://kops.sigs.k8s.io/architecture/kops-controller/
filePath: cmd/kops-controller/pkg/server/server.go
examples:
  match:
    - 'failed to get node config from server: kops-controller returned status code 403: failed to verify token'
    - 'I0301 10:00:00.000000 1 server.go:168] bootstrap 172.20.5.6:41234 verify err: unable to verify token'
