slug: node-package-not-installed
title: A tool that kOps used to install is missing from the machine
errorMessage: 'socat: command not found'
otherMessages:
  - 'socat: not found'
  - '"socat": executable file not found'
  - 'conntrack: command not found'
  - 'conntrack: not found'
  - '"conntrack": executable file not found'
  - 'ebtables: command not found'
  - 'ebtables: not found'
  - '"ebtables": executable file not found'
  - 'ethtool: command not found'
  - 'ethtool: not found'
  - '"ethtool": executable file not found'
area: nodeup
products: [kops]
versions: '>=1.34'
documentation: >-
  kOps 1.34 stopped installing socat, ebtables and ethtool on the cluster's machines, and 1.35 conntrack. A hook, script
  or pod that calls one of them on the host now fails.
solutions:
  - text: >-
      Add the tool's package to `spec.packages`, in the cluster or the instance group. On RHEL and Amazon Linux,
      conntrack is in `conntrack-tools`.
    applies: rolling-update
links:
  - title: kOps 1.34 release notes
    url: https://kops.sigs.k8s.io/releases/1.34-notes/
  - title: kOps 1.35 release notes
    url: https://kops.sigs.k8s.io/releases/1.35-notes/
examples:
  match:
    - '/opt/hooks/flush.sh: line 4: conntrack: command not found'
    - 'exec: "socat": executable file not found in $PATH'
