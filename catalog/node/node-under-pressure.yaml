slug: node-under-pressure
title: The kubelet is evicting pods because the node is short of memory or disk
errorMessage: 'Eviction manager: must evict pod(s) to reclaim" resourceName=%q'
captures: [resource]
otherMessages:
  - 'The node was low on resource: memory'
  - 'The node had condition: [DiskPressure]'
  - 'The node had condition: [MemoryPressure]'
  - Failed to garbage collect required amount of images
area: node
symptomOf: [node-disk-full, kernel-out-of-memory]
transient: true
documentation: >-
  Free memory or disk fell below the kubelet's eviction threshold. It evicts pods, and admits few new ones until there
  is room.
solutions:
  - products: [kops]
    text: >-
      For disk (`ephemeral-storage`), raise the instance group's `rootVolumeSize`. For memory, choose a larger
      `machineType`.
    applies: rolling-update
  - >-
    Check that the kubelet's `evictionHard` suits a machine of this size, and set limits on the pods that use the most.
examples:
  match:
    - 'I0301 10:00:00.000000 2100 eviction_manager.go:380] "Eviction manager: must evict pod(s) to reclaim" resourceName="ephemeral-storage"'
  noMatch:
    - 'I0301 10:00:00.000000 2100 eviction_manager.go:189] "Eviction manager: starting control loop"'
