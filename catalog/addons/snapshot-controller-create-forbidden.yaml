slug: snapshot-controller-create-forbidden
title: The snapshot controller is not allowed to create snapshots
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:snapshot-controller" cannot create resource "volumesnapshotcontents"'
area: addons
products: [kops]
bug:
  fixedIn: [1.25.2, 1.26.0-alpha.2]
  pullRequests: [14413]
  otherCause: >-
    If you installed it yourself, its role comes from your own chart or manifests, which no kOps release changes.
documentation: Its role lacked `create` on VolumeSnapshotContents, so no VolumeSnapshot became ready.
commonSituations:
  - when:
      manifestOmits: spec.snapshotController.enabled=true
    text: >-
      By your manifest, kOps does not manage the snapshot controller, so the fault is in your own installation of it.
    notTheBug: true
    solutions:
      - >-
        Update the chart, manifests or IAM policy that you installed it with to those of the version that runs.
    alsoExplains:
      - snapshot-webhook-forbidden
  - when:
      states: [by helm, from helm, using helm, via helm, with helm, helm chart, helm install, helm upgrade]
    except:
      - manifestSets: spec.snapshotController.enabled
      - manifestOmits: spec.snapshotController.enabled=true
    text: >-
      If you installed the snapshot controller with Helm, the fault is in that installation, which kOps does not change.
    notTheBug: true
    solutions:
      - Update the chart, and any IAM policy that you wrote for it, to those of the version that runs.
      - If it is kOps' own addon after all, update the cluster with the latest kOps.
    alsoExplains:
      - snapshot-webhook-forbidden
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'volumesnapshotcontents is forbidden: User "system:serviceaccount:kube-system:snapshot-controller" cannot create resource "volumesnapshotcontents" in API group "snapshot.storage.k8s.io" at the cluster scope'
  noMatch:
    - 'volumesnapshotcontents is forbidden: User "system:serviceaccount:shop:web" cannot create resource "volumesnapshotcontents" in API group "snapshot.storage.k8s.io" at the cluster scope'
