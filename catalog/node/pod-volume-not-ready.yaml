slug: pod-volume-not-ready
title: A pod is waiting for a volume
errorMessage: 'MountVolume.SetUp failed for volume %q'
captures: [volume]
otherMessages:
  - Unable to attach or mount volumes
area: node
role: symptom
symptomOf:
  [
    authenticator-configmap-missing,
    nfs-helper-missing,
    volume-attached-elsewhere,
    csi-driver-missing,
    volume-attach-failed,
  ]
transient: true
documentation: >-
  The kubelet retries until the Secret, ConfigMap or disk is there. For a short time this is normal, as when a node
  starts or a namespace is deleted.
solutions:
  - >-
    If it lasts, run `kubectl describe pod` on the pod, and check that the object or claim that it names exists.
examples:
  match:
    - 'Error: MountVolume.SetUp failed for volume "kube-api-access-x7k2p" (UniqueName: "kubernetes.io/projected/0abc") pod "coredns-0" : failed to sync configmap cache: timed out waiting for the condition'
  noMatch:
    - '"MountVolume.SetUp succeeded for volume \"config\""'
