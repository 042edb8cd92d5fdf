slug: kops-controller-dns-pending
title: The name of kops-controller does not resolve to the control plane
errorMessage: kops-controller DNS not setup yet
otherMessages:
  - lookup kops-controller.internal.
area: kops-controller
role: symptom
symptomOf: [dns-controller-failing]
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
products: [kops]
documentation: >-
  Workers find kops-controller at `kops-controller.internal` under the cluster's name. That record is published once the
  control plane is up, so a few minutes of this in a new cluster are normal.
commonSituations:
  - The control plane has not started, so dns-controller is not running.
  - dns-controller may not change the zone, or the machine's resolver cannot see a private zone.
solutions:
  - where: issue
    text: >-
      On the worker, run `getent hosts kops-controller.internal.{cluster}`. No answer, or `203.0.113.123`, means that
      the record was never updated.
  - where: issue
    text: >-
      Run `kubectl -n kube-system logs -l k8s-app=dns-controller --tail=100`. If the API does not answer, repair the
      control plane first.
  - where: ci
    text: >-
      Read `dns-controller.log` in a control-plane machine's folder of the `kops toolbox dump` artifacts. If it is
      absent or empty, read `kube-apiserver.log`.
needs: [manifest]
links:
  - title: Troubleshooting the control plane
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#the-control-plane
filePath: pkg/kopscontrollerclient/client.go
examples:
  match:
    - 'failed to get node config from server: kops-controller DNS not setup yet (not found: lookup kops-controller.internal.dev.example.com on 127.0.0.53:53: no such host)'
