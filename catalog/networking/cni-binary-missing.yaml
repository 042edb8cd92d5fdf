slug: cni-binary-missing
title: A CNI plugin's binary is missing from the node
errorMessage: failed to find plugin %q in path
captures: [plugin]
area: networking
transient: true
distinguishedBy: [plugin]
documentation: >-
  The node's CNI configuration calls for {plugin}, which is not in the plugin directory, normally `/opt/cni/bin`.
commonSituations:
  - The network plugin's install container has not finished on this node.
  - A file in `/etc/cni/net.d` belongs to a plugin that is no longer installed.
  - The standard plugins, such as `loopback`, `bridge` and `portmap`, were never installed.
solutions:
  - where: issue
    text: On the node, compare `ls /opt/cni/bin` with `grep -r '"type"' /etc/cni/net.d`.
  - where: issue
    text: >-
      If the binary belongs to your network plugin, read its init containers' logs: `kubectl -n kube-system logs <pod>
      --all-containers`.
  - where: issue
    products: [kops]
    text: If the directory is empty, run `sudo journalctl -u kops-configuration.service -n 50`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read the logs of the plugin's init containers under
      `cluster-info/kube-system/`.
needs: [manifest]
links:
  - title: Missing files in /opt/cni/bin
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#missing-files-in-optcnibin
examples:
  match:
    - 'failed to setup network for sandbox "9d41": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]'
  noMatch:
    - 'failed to find plugin "eslint-plugin-import"'
