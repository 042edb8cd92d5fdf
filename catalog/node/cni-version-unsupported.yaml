slug: cni-version-unsupported
title: The CNI configuration asks for a version that a plugin does not support
errorMessage: incompatible CNI versions; config is
otherMessages:
  - 'plugin %s does not support config version'
area: node
documentation: >-
  The `cniVersion` of the file in `/etc/cni/net.d` is not one that the binaries in `/opt/cni/bin` know, so no pod gets a
  network.
solutions:
  - >-
    Update the CNI plugin binaries, or use a version of the CNI that matches them. Remove any override of either.
examples:
  match:
    - 'failed to setup network for sandbox "0abc": plugin type="portmap" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.3.1" "0.4.0"]'
  noMatch:
    - '"cniVersion": "1.0.0",'
