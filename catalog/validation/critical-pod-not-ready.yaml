slug: critical-pod-not-ready
title: A critical system pod is not ready
errorMessage: critical pod %q is not ready
captures: [pod]
otherMessages:
  - critical pod %q is unknown phase
  - kube-system pod %q is not ready
  - kube-system pod %q is not healthy
area: validation
role: symptom
symptomOf:
  - nodes-not-joined
  - instance-group-too-small
  - cni-not-initialized
  - calico-node-not-ready
  - cilium-agent-not-running
  - cloud-controller-not-initializing
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
distinguishedBy: [pod]
products: [kops]
documentation: >-
  Validation waits for every critical system pod. This one has been placed on a node, but a container in it is crashing
  or failing its readiness probe.
commonSituations:
  - The container exits on start, on a bad setting or a missing cloud permission.
  - It needs the pod network or cluster DNS, and the CNI is not working.
solutions:
  - where: issue
    text: Run `kubectl -n kube-system describe pod {pod}` and read its events.
  - where: issue
    text: Run `kubectl -n kube-system logs {pod} --all-containers`, adding `--previous` if it has restarted.
  - where: ci
    text: >-
      Read the logs under `cluster-info/kube-system/{pod}/` in the artifacts. `kops toolbox dump --name {cluster} --dir
      artifacts --k8s-resources` collects them.
  - where: issue
    products: [kops]
    versions: '>=1.34'
    when:
      states:
        - karpenter
    except:
      manifestOmits: spec.karpenter.enabled=true
    warning: >-
      Deleting a Provisioner, a NodePool or their definitions terminates the nodes that Karpenter launched, so make room
      for their pods first.
    text: >-
      If this began with the move to kOps 1.34 or later, uninstall the old Karpenter: kOps does not upgrade it in place.
needs: [manifest]
ask:
  - text: the output of `kubectl -n kube-system logs {pod} --all-containers --tail=50`
    unlessPresent: [kubectl logs, kube-system logs, 'Events:']
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'Pod kube-system/coredns-5d78c9869d-abcde system-cluster-critical pod "coredns-5d78c9869d-abcde" is not ready (coredns)'
    - 'Pod kube-system/kube-dns-6b4f4b544c-abcde kube-system pod "kube-dns-6b4f4b544c-abcde" is not healthy'
