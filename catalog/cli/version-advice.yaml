slug: version-advice
title: kOps commented on the versions in use
errorMessage: unable to find version information for %s in channel
otherMessages:
  - No matching images specified in channel; cannot prompt for upgrade
  - A new kops version is available
  - A new kubernetes version is available
  - Kops support for this Kubernetes version is deprecated
  - channel unavailable, skipping version validation
  - unable to load channel, skipping kubernetes version
area: cli
role: harmless
products: [kops]
documentation: >-
  kOps compares its own version and the cluster's with the release channel, prints what it finds, and carries on.
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'W0301 10:00:00.000000 4100 apply_cluster.go:930] unable to find version information for kops version "1.99.0" in channel'
