slug: azure-quota-exceeded
title: An Azure quota is used up
errorMessage: as it results in exceeding approved %s quota
captures: [quota]
otherMessages:
  - PublicIPCountLimitReached
  - Operation results in exceeding quota limits of Core
area: cloud
distinguishedBy: [quota]
documentation: >-
  Each region limits a subscription's vCPUs, both in total and per VM family, and its public addresses. Trial
  subscriptions allow very few.
solutions:
  - >-
    Compare use and limit: `az vm list-usage --location <region> --output table`, or `az network list-usages --location
    <region> --output table` for addresses.
  - warning: This cannot be undone. Check first that no running cluster uses what you remove.
    text: >-
      Remove what is left of old clusters, choose a VM family that has quota, or request an increase on the portal's
      Quotas page.
examples:
  match:
    - '"message": "Operation could not be completed as it results in exceeding approved Total Regional Cores quota. Additional details - Location: northeurope, Current Limit: 4"'
