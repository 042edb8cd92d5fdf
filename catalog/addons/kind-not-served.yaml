slug: kind-not-served
title: The cluster does not serve the kind or API version in a manifest
errorMessage: no matches for kind "%s" in version "%s"
captures: [kind, version]
area: addons
symptomOf: [cert-manager-missing, manifest-given-to-kubectl]
transient: true
generic: true
distinguishedBy: [kind, version]
documentation: >-
  The API server knows no `{kind}` in `{version}`. For a custom resource, that is normal until its definition has been
  installed.
commonSituations:
  - This Kubernetes release has removed that API version, and the manifest or chart predates the change.
  - The CustomResourceDefinition is missing, or was applied together with the object.
solutions:
  - where: issue
    text: Run `kubectl api-resources | grep {kind}` to see which version the cluster serves, if any.
  - For a built-in kind, use a newer manifest or chart. For a custom one, apply its definition first.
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
needs: [kubernetes-version]
examples:
  match:
    - 'error: unable to recognize "dashboard.yaml": no matches for kind "Deployment" in version "extensions/v1beta1"'
  noMatch:
    - 'no matches for kind "Cluster" in version "kops.k8s.io/v1alpha2"'
