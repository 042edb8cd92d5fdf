slug: cilium-agent-not-running
title: The Cilium agent is not running on the node
errorMessage: unable to connect to Cilium agent
otherMessages:
  - unable to connect to Cilium daemon
  - '/var/run/cilium/cilium.sock: connect:'
  - Cilium API client timeout exceeded
  - untolerated taint {node.cilium.io/agent-not-ready
area: networking
role: symptom
transient: true
symptomOf:
  - cilium-api-unreachable
  - image-pull-failed
  - pod-cidr-not-assigned
  - cilium-agent-failed
  - cilium-kernel-unsupported
documentation: >-
  Pods get their network from the agent on their node, which is not answering. That is normal while the agent starts; if
  it lasts, the agent's log has the reason.
commonSituations:
  - The agent cannot reach the API server.
  - The agent is waiting for cilium-operator, which is pending or crashing.
  - The kernel lacks a feature that the configuration asks for.
solutions:
  - where: issue
    text: >-
      Find the node's pod with `kubectl -n kube-system get pods -l k8s-app=cilium -o wide`, and run `kubectl -n
      kube-system logs <pod> -c cilium-agent --tail=100`.
  - where: issue
    text: Also run `kubectl -n kube-system logs deployment/cilium-operator --tail=50`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read
      `cluster-info/kube-system/cilium-*/cilium-agent.previous.log`, or `cilium-agent.log` if it never restarted.
needs: [manifest]
ask:
  - text: the log of the Cilium agent on that node
    unlessPresent: [subsys=]
links:
  - title: Cilium on kOps
    url: https://kops.sigs.k8s.io/networking/cilium/
examples:
  match:
    - 'Failed to create pod sandbox: plugin type="cilium-cni" failed (add): unable to connect to Cilium agent: failed to create cilium agent client after 30.000000 seconds timeout'
