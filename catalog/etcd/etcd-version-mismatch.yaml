slug: etcd-version-mismatch
title: The etcd members run different versions
errorMessage: mismatched version for peer
otherMessages:
  - cannot upgrade/downgrade cluster when
area: etcd
symptomOf: [etcd-version-unknown]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  etcd-manager changes the version of etcd only when every member is present and healthy, and can run the new version.
  An upgrade stalls when the first new control-plane machine fails validation and the others are never replaced.
solutions:
  - where: issue
    text: Check that the state store has a recent backup under `backups/etcd/main`.
  - where: issue
    text: >-
      Replace the remaining control-plane machines with `kops rolling-update cluster --name {cluster} --instance-group
      GROUP --cloudonly --yes`, one group at a time.
    warning: This skips draining and validation, and the API may be down meanwhile.
  - where: ci
    text: >-
      Compare `etcd.log` across the control-plane machines in the artifacts, to find the member that stayed on the old
      version.
needs: [manifest]
links:
  - title: etcd administration
    url: https://kops.sigs.k8s.io/operations/etcd_administration/
examples:
  match:
    - 'I0301 10:00:00.000000 3100 controller.go:417] mismatched version for peer peer{id:"etcd-b" endpoints:"172.20.2.10:3996" }: want "3.5.0", have "3.4.13"'
