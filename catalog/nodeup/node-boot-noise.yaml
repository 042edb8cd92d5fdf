slug: node-boot-noise
title: A machine logged a routine complaint while starting
errorMessage: Unable to fetch HOSTNAME for use as node identifier
otherMessages:
  - has been deprecated, This parameter should be set via the config file specified by the Kubelet
  - unable to find data in memory cache
  - invalid capacity 0 on image filesystem
  - container runtime status check may not have completed yet
  - Failed to initialize the machine ID; ensure machine-id configured
  - failed to set up ensure machine-id configured
area: nodeup
role: harmless
documentation: The boot script, protokube and the kubelet print these on healthy machines too, and carry on.
examples:
  match:
    - 'W0301 10:00:00.000000 3100 main.go:308] Unable to fetch HOSTNAME for use as node identifier'
    - "Flag --cgroup-root has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag."
    - '"Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"'
