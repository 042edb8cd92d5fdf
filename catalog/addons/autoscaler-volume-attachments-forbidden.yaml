slug: autoscaler-volume-attachments-forbidden
title: Cluster Autoscaler is not allowed to list VolumeAttachments
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "volumeattachments"'
area: addons
products: [kops]
bug:
  fixedIn: [1.33.2, 1.34.1, 1.35.0-alpha.1]
  pullRequests: [17725]
  otherCause: >-
    If you installed it yourself, its role comes from your own chart or manifests, which no kOps release changes.
documentation: Newer versions of Cluster Autoscaler watch them, and the role that kOps shipped did not allow it.
commonSituations:
  - when:
      manifestOmits: spec.clusterAutoscaler.enabled=true
    text: >-
      By your manifest, kOps does not manage Cluster Autoscaler, so the fault is in your own installation of it.
    notTheBug: true
    solutions:
      - >-
        Update the chart, manifests or IAM policy that you installed it with to those of the version that runs.
    alsoExplains:
      - autoscaler-resource-claims-forbidden
      - autoscaler-activities-denied
      - autoscaler-requirements-denied
  - when:
      states: [by helm, from helm, using helm, via helm, with helm, helm chart, helm install, helm upgrade]
    except:
      - manifestSets: spec.clusterAutoscaler.enabled
      - manifestOmits: spec.clusterAutoscaler.enabled=true
    text: >-
      If you installed Cluster Autoscaler with Helm, the fault is in that installation, which kOps does not change.
    notTheBug: true
    solutions:
      - Update the chart, and any IAM policy that you wrote for it, to those of the version that runs.
      - If it is kOps' own addon after all, update the cluster with the latest kOps.
    alsoExplains:
      - autoscaler-resource-claims-forbidden
      - autoscaler-activities-denied
      - autoscaler-requirements-denied
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'volumeattachments is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "volumeattachments" in API group "storage.k8s.io" at the cluster scope'
  noMatch:
    - 'volumeattachments is forbidden: User "system:serviceaccount:shop:web" cannot list resource "volumeattachments" in API group "storage.k8s.io" at the cluster scope'
