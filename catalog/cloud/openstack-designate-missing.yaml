slug: openstack-designate-missing
title: The cluster needs OpenStack's DNS service, which kOps cannot find
errorMessage: section 'Designate' does not exist
otherMessages:
  - error getting section of Designate
  - section "Designate" does not exist
  - 'error building dns client: No suitable endpoint'
area: cloud
products: [kops]
documentation: >-
  For a cluster name in a real domain, kOps keeps its records in Designate. Many OpenStack clouds do not run it.
solutions:
  - >-
    Run `openstack catalog list` and look for a service of type `dns`. If there is one, check `OS_REGION_NAME`.
  - >-
    If there is none, create the cluster with `--dns none`. In releases that lack that option, give it a name that ends
    in `.k8s.local`.
needs: [commands]
links:
  - title: kOps on OpenStack
    url: https://kops.sigs.k8s.io/getting_started/openstack/#openstack-requirements
examples:
  match:
    - "error populating configuration: error getting section of Designate: section 'Designate' does not exist"
