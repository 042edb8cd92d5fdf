slug: cilium-agent-failed
title: The Cilium agent exits as it starts
errorMessage: 'level=fatal msg="Error while creating daemon'
otherMessages:
  - 'error="daemon creation failed:'
  - Unable to find all Cilium CRDs necessary within
area: networking
symptomOf: [cilium-kernel-unsupported, cilium-api-unreachable, cilium-version-mismatch, iptables-unusable]
documentation: The reason is at the end of the line. Until the agent runs, the node has no pod network.
solutions:
  - >-
    Correct the option that the line names; in kOps, under `spec.networking.cilium`. If CRDs are missing, read the log
    of `cilium-operator`, which creates them.
examples:
  match:
    - 'level=fatal msg="Error while creating daemon" error="unable to determine direct routing device" subsys=daemon'
  noMatch:
    - 'level=info msg="Daemon initialization completed" subsys=daemon'
