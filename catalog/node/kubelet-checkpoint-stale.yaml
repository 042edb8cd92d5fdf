slug: kubelet-checkpoint-stale
title: The kubelet's saved CPU or memory assignments no longer fit its settings
errorMessage: could not restore state from checkpoint
area: node
documentation: >-
  The policy or the machine's size changed since the kubelet wrote its checkpoint, and it refuses to start with the old
  one.
solutions:
  - text: Replace the machine. Or drain it, delete the checkpoint file that the line names, and restart the kubelet.
    warning: Either evicts the node's pods.
examples:
  match:
    - '"Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: configured policy \"static\" differs from state checkpoint policy \"none\""'
  noMatch:
    - '"State checkpoint: restored state from checkpoint"'
