slug: openstack-quota-exceeded
title: An OpenStack project quota is used up
errorMessage: 'Quota exceeded for resources:'
otherMessages:
  - Quota exceeded for cores
  - Quota exceeded for instances
  - Quota exceeded for ram
  - Quota exceeded, too many server
  - VolumeSizeExceedsAvailableQuota
  - Maximum number of volumes allowed
  - message: 'Quota exceeded for resources: [%s]'
    captures: [resources]
area: cloud
distinguishedBy: [resources]
documentation: >-
  The project has reached the limit that the error names. A cluster takes many security group rules, two volumes per
  control-plane machine and server groups as well as servers.
solutions:
  - >-
    Compare use and limit: `openstack quota show --usage`, or `openstack limits show --absolute` with an older client.
  - warning: This cannot be undone. Check first that no running cluster uses what you remove.
    text: Remove what is left of old clusters, or ask the cloud's operator to raise the quota.
examples:
  match:
    - 'error creating SecurityGroupRule: {"NeutronError": {"type": "OverQuota", "message": "Quota exceeded for resources: [''security_group_rule'']."}}'
