slug: addon-apply-failed
title: The control plane cannot apply one of the cluster's addons
errorMessage: not all objects were applied
otherMessages:
  - error updating addon from %q
  - error applying update from %q
  - error running kubectl apply
  - error in apply iteration (will retry in
  - error applying channel %q
  - message: 'updating %q: error updating addon from %q'
    captures: [addon, _]
area: addons
role: symptom
transient: true
products: [kops]
symptomOf: [api-connection-refused, api-unreachable, webhook-unreachable]
distinguishedBy: [addon]
documentation: >-
  The addon manager, channels, applies each addon's manifest and tries again until that works. Failures are normal while
  a new control plane starts. The API server's reason is logged just before this line.
commonSituations:
  - An admission webhook that the object must pass is not running.
  - The manifest changes an immutable field of an existing object.
  - It uses a kind or API version that the cluster does not serve.
solutions:
  - where: issue
    versions: <1.36
    text: >-
      Before kOps 1.36: on a control-plane machine, run `sudo journalctl -u protokube | grep -E 'error from apply|error
      running kubectl'`.
  - where: issue
    versions: '>=1.36'
    text: >-
      From kOps 1.36: run `kubectl -n kube-system logs -l k8s-app=kops-channels --tail=200`, and look for `error from
      apply`.
  - where: ci
    text: In the artifacts of `kops toolbox dump`, search the control plane's folder for `error from apply`.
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
needs: [manifest]
ask:
  - text: the `error from apply` lines that come before this error
    unlessPresent: [error from apply]
links:
  - title: kOps addons
    url: https://kops.sigs.k8s.io/addons/
filePath: channels/pkg/channels/clientapplier.go
examples:
  match:
    - 'updating "coredns.addons.k8s.io": error updating addon from "s3://example-state/demo.example.com/addons/coredns.addons.k8s.io/k8s-1.12.yaml": error applying update: not all objects were applied'
