slug: kubelet-start-noise
title: The kubelet logged a routine complaint
errorMessage: Registration of the crio container factory failed
otherMessages:
  - Registration of the docker container factory failed
  - Registration of the podman container factory failed
  - 'PLEG is not healthy: pleg has yet to be successful'
  - 'Failed to read data from checkpoint%scheckpoint is not found'
  - 'Unable to read config path%spath does not exist, ignoring'
  - 'Flexvolume plugin directory at %s does not exist. Recreating'
  - Nameserver limits exceeded
  - 'Failed creating a mirror pod%salready exists'
  - Failed to process watch event
  - Failed to update stats for container
  - Partial failure issuing cadvisor.ContainerInfoV2
  - 'eviction manager: failed to check if we have separate container filesystem'
  - RuntimeConfig from runtime service failed
  - Failed to get the info of the filesystem with mountpoint
area: node
role: harmless
documentation: Healthy kubelets print these as they start, or as pods come and go, and carry on.
examples:
  match:
    - 'I0301 10:00:00.000000 2100 factory.go:221] Registration of the crio container factory failed: dial unix /var/run/crio/crio.sock: connect: no such file or directory'
    - 'E0301 10:00:00.000000 2100 dns.go:153] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted"'
  noMatch:
    - '"Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m10s ago; threshold is 3m0s"'
