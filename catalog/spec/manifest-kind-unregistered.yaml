slug: manifest-kind-unregistered
title: This kOps does not know the object's kind or API version
errorMessage: no kind %q is registered for version "kops
captures: [kind]
area: spec
distinguishedBy: [kind]
deterministic: true
products: [kops]
documentation: The manifest or the state store holds a {kind} with an `apiVersion` that this binary cannot read.
commonSituations:
  - 'A newer kOps wrote it: `kops.k8s.io/v1alpha2` replaced `kops/v1alpha2` in kOps 1.15.'
  - The manifest still uses `v1alpha1`, which has been removed.
solutions:
  - Run `kops version`, and use a kOps at least as new as the one that last wrote the cluster.
  - 'In your own manifests, write `apiVersion: kops.k8s.io/v1alpha2`.'
links:
  - title: Installing kOps
    url: https://kops.sigs.k8s.io/getting_started/install/
examples:
  match:
    - 'error reading cluster configuration: error parsing s3://example-state/dev.example.com/config: no kind "Cluster" is registered for version "kops.k8s.io/v1alpha2"'
