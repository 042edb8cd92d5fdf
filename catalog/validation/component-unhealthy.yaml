slug: component-unhealthy
title: The API server reports a control-plane component as unhealthy
errorMessage: component "%s" is unhealthy
captures: [component]
area: validation
role: symptom
symptomOf: [etcd-unreachable, etcd-no-quorum]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
distinguishedBy: [component]
products: [kops]
documentation: >-
  Older kOps releases validate through the `ComponentStatus` API, in which the API server probes etcd, the scheduler and
  the controller manager on its own machine. The probe of {component} failed.
solutions:
  - where: issue
    text: Run `kubectl get componentstatuses` to see the probe's error.
  - where: issue
    text: >-
      On the control-plane machine, read the component's log: `/var/log/etcd.log`, `/var/log/kube-scheduler.log` or
      `/var/log/kube-controller-manager.log`.
  - where: ci
    text: Read the component's log in the control-plane machine's folder of the `kops toolbox dump` artifacts.
needs: [manifest]
links:
  - title: Troubleshooting the control plane
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#the-control-plane
examples:
  match:
    - 'ComponentStatus etcd-0 component "etcd-0" is unhealthy'
