slug: container-crash-loop
title: A container keeps crashing
errorMessage: CrashLoopBackOff
otherMessages:
  - Back-off restarting failed container
  - message: Back-off restarting failed container %s in pod %s_
    captures: [_, pod]
  - message: '%s 0/%d CrashLoopBackOff'
    captures: [pod, _]
  - message: '%s  0/%d %s  CrashLoopBackOff'
    captures: [pod, _, _]
area: addons
role: symptom
transient: true
generic: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
symptomOf:
  - calico-node-not-ready
  - cilium-agent-not-running
  - vpc-cni-ipamd-not-running
  - weave-not-running
  - cluster-dns-unreachable
  - cloud-provider-init-failed
  - component-unauthorized
  - api-connection-refused
  - container-start-failed
distinguishedBy: [pod]
documentation: >-
  The container exits soon after each start, and the kubelet waits longer every time before it tries again. The reason
  is in the log of the run that ended.
solutions:
  - where: issue
    text: Run `kubectl -n <namespace> logs <pod> --all-containers --previous`.
  - where: issue
    text: >-
      If that shows no error, read `Last State` in `kubectl -n <namespace> describe pod <pod>`. `OOMKilled` means the
      memory limit; a failed liveness probe appears under `Events`.
  - where: issue
    text: If the API server itself is down, read the container's log under `/var/log/containers/` on the machine.
  - where: issue
    products: [kops]
    text: >-
      If kOps installed the pod and the spec does not configure it, this may be a bug: try the latest patch release.
  - where: ci
    text: >-
      Print `kubectl logs <pod> --all-containers --previous` before the job deletes the cluster. `kops toolbox dump
      --k8s-resources` saves the same as `cluster-info/<namespace>/<pod>/<container>.previous.log`.
needs: [manifest]
ask:
  - text: the crashing container's log, from `kubectl -n <namespace> logs <pod> --previous`
    unlessPresent: [kubectl logs, --previous, level=fatal, level=error]
links:
  - title: Debugging pods
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
examples:
  match:
    - 'kube-system calico-node-x7k2p 0/1 CrashLoopBackOff 9 (2m ago) 24m'
    - 'Warning BackOff 40s (x31 over 8m) kubelet Back-off restarting failed container'
