slug: cluster-not-yet-healthy
title: The cluster does not pass validation
errorMessage: cluster not yet healthy
otherMessages:
  - your nodes are NOT ready
  - your masters are NOT ready
  - your components are NOT healthy
  - your kube-system pods are NOT healthy
  - Pod Failures in kube-system
area: validation
role: symptom
symptomOf:
  - validation-timeout
  - nodes-not-joined
  - node-not-ready
  - critical-pod-not-ready
  - critical-pod-pending
  - instance-group-too-small
  - instance-group-missing
  - control-plane-pod-missing
  - component-unhealthy
  - dns-placeholder
  - api-unreachable
  - api-connection-refused
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  At least one machine, node or system pod failed its check; the table printed with this line says which. A new cluster
  does this for its first five to ten minutes.
solutions:
  - where: issue
    text: >-
      Run `kubectl get nodes` and `kubectl -n kube-system get pods -o wide` to see what is missing or not ready.
  - where: issue
    text: On a machine that is missing from the nodes, run `sudo journalctl -u kops-configuration.service -n 50`.
  - where: ci
    text: >-
      If the job validates straight after creating the cluster, let it wait: `kops validate cluster --name {cluster}
      --wait 15m`.
  - where: ci
    text: >-
      Otherwise read the last `VALIDATION ERRORS` table, then the logs of what it names in the artifacts of `kops
      toolbox dump`.
needs: [manifest]
ask:
  - text: the whole output of `kops validate cluster --name {cluster}`
    unlessPresent: [VALIDATION ERRORS, NODE STATUS]
links:
  - title: Troubleshooting
    url: https://kops.sigs.k8s.io/operations/troubleshoot/
filePath: cmd/kops/validate_cluster.go
examples:
  match:
    - 'W0301 10:00:00.000000 4100 validate_cluster.go:238] (will retry): cluster not yet healthy'
    - 'your nodes are NOT ready dev.example.com'
