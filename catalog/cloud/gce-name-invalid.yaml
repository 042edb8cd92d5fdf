slug: gce-name-invalid
title: Google Cloud rejects a resource's name as too long or malformed
errorMessage: Invalid value for field %s Must be a match of regex
otherMessages:
  - "googleapi: Error 400: Invalid value for field 'resource.labels'"
area: cloud
documentation: >-
  Names and labels have at most 63 characters: lower-case letters, digits and hyphens. kOps builds them from the
  cluster's name, with a zone, an instance group or a role in front.
commonSituations:
  - The cluster's name is long, as generated names in CI tend to be.
  - An instance group's name or a `cloudLabels` entry has capitals or other characters.
solutions:
  - >-
    Correct the instance group's name or the label, or create the cluster under a shorter name. About 30 characters,
    domain included, leave room for the prefixes.
  - text: >-
      Only if the cluster is new and never worked, remove what the attempt created before you choose another name: `kops
      delete cluster --name {cluster} --yes`.
    warning: This deletes the whole cluster.
needs: [commands]
links:
  - title: Naming rules
    url: https://cloud.google.com/compute/docs/naming-resources
examples:
  match:
    - "error listing Disks: googleapi: Error 400: Invalid value for field 'disk': 'a-etcd-events-a-very-long-generated-\
      cluster-name-for-a-test-k8s-local'. Must be a match of regex '[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?', invalid"
