slug: cilium-cgroup-mount-check
title: nodeup takes Cilium's existing cgroup folder for an error
errorMessage: 'error checking for /run/cilium/cgroupv2: <nil>'
area: networking
products: [kops]
bug:
  fixedIn: [1.22.2, 1.23.0-beta.1]
  pullRequests: [12744]
documentation: >-
  nodeup stops when `/run/cilium/cgroupv2` exists already, as it does on any run after the one that mounted it. It then
  retries for ever.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
filePath: nodeup/pkg/model/networking/cilium.go
examples:
  match:
    - 'error building loader: building *networking.CiliumBuilder: failed to create cgroupv2 mount unit: error checking for /run/cilium/cgroupv2: <nil>'
  noMatch:
    - 'failed to create cgroupv2 mount unit: error checking for /run/cilium/cgroupv2: permission denied'
