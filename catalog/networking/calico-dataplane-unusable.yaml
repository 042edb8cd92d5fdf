slug: calico-dataplane-unusable
title: Calico cannot program this kernel's iptables or IP sets
errorMessage: Kernel and userspace incompatible
otherMessages:
  - command failed after retries ipVersion=
  - Failed to program iptables, giving up after retries
  - Failed to update IP sets after multiple retries
area: networking
documentation: >-
  Felix exits, and `calico-node` never becomes ready. Its tools do not fit the kernel, or the kernel lacks their
  modules.
solutions:
  - products: [kops]
    text: >-
      Remove any `version` or `iptablesBackend` under `spec.networking.calico`, or use an image whose kernel this Calico
      supports.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Use a newer Calico, and leave `iptablesBackend` at `Auto`.
examples:
  match:
    - '[ERROR][70] felix/ipsets.go 599: Bad return code from ''ipset list''. error=exit status 1 stderr="ipset v7.11: Kernel and userspace incompatible: settype hash:ip,port with revision 7 not supported by userspace."'
  noMatch:
    - '[INFO][70] felix/table.go 508: Loading current iptables state and checking it is correct. ipVersion=0x4'
