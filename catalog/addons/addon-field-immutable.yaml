slug: addon-field-immutable
title: An update changes a field that Kubernetes does not let change
errorMessage: error from apply%sfield is immutable
otherMessages:
  - error from apply%scannot change roleRef
  - message: The DaemonSet %q is invalid%sfield is immutable
    captures: [object, _]
  - message: The Deployment %q is invalid%sfield is immutable
    captures: [object, _]
area: addons
distinguishedBy: [object]
documentation: >-
  The object already exists with another selector, role reference or similar fixed field. The API server rejects the new
  manifest until the old object is gone.
commonSituations:
  - The same component was installed earlier by hand or with Helm.
  - The new version of the manifest uses other labels.
solutions:
  - where: issue
    text: >-
      Save the object that the error names with `kubectl get -o yaml`, delete it, and apply again. For an addon that
      kOps manages, the control plane recreates it within minutes.
    warning: >-
      The component is down until it is recreated. For a network plugin, add `--cascade=orphan` to keep its pods running.
  - warning: Deleting a workload stops its pods.
    where: ci
    text: >-
      Check whether an earlier step installs the same object, or an older version of it. If so, the job must delete it
      before the new manifest is applied.
  - where: issue
    products: [kops]
    versions: '>=1.34'
    when:
      states:
        - karpenter
    except:
      manifestOmits: spec.karpenter.enabled=true
    warning: >-
      Deleting a Provisioner, a NodePool or their definitions terminates the nodes that Karpenter launched, so make room
      for their pods first.
    text: >-
      If this began with the move to kOps 1.34 or later, uninstall the old Karpenter: kOps does not upgrade it in place.
examples:
  match:
    - 'W0301 10:00:00.000000 7 results.go:63] error from apply on apps/v1, Kind=DaemonSet kube-system/ebs-csi-node: error from apply: DaemonSet.apps "ebs-csi-node" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable'
