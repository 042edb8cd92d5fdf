slug: image-pull-failed
title: A node cannot pull a container image
errorMessage: Failed to pull image "%s"
captures: [image]
otherMessages:
  - Back-off pulling image %q
  - failed to get sandbox image %q
  - ImagePullBackOff
  - ErrImagePull
  - Failed to pull image
area: addons
role: symptom
transient: true
generic: true
distinguishedBy: [image]
documentation: >-
  The pod waits until its image can be fetched. The pod's first `Failed` event has the registry's answer; later ones
  only say that the kubelet is backing off.
commonSituations:
  - The name or tag does not exist, or not for the node's architecture.
  - 'The node has no route to the registry: no NAT gateway, a proxy or a firewall.'
  - The registry wants credentials, or limits anonymous pulls.
solutions:
  - where: issue
    text: >-
      Read the events in `kubectl -n <namespace> describe pod <pod>`, or run `sudo journalctl -u containerd | grep
      PullImage` on the node.
  - where: ci
    text: In the artifacts of `kops toolbox dump`, search the node's `containerd.log` for `PullImage`.
  - products: [kops]
    versions: '>=1.22'
    text: >-
      If the spec sets `spec.assets.containerRegistry`, fill that registry again after each upgrade: `kops get assets
      --name {cluster} --copy`.
needs: [manifest]
links:
  - title: Local asset repositories
    url: https://kops.sigs.k8s.io/operations/asset-repository/
examples:
  match:
    - 'kube-system coredns-6d4b75cb6d-x7k2p 0/1 ImagePullBackOff 0 12m'
    - 'Normal BackOff 9s kubelet Back-off pulling image "registry.example.com/team/app:1.4"'
