slug: instance-group-too-small
title: An instance group has fewer machines than it should
errorMessage: InstanceGroup %q did not have enough nodes
captures: [group]
area: validation
role: symptom
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  The cloud is running fewer machines than the group asks for, so they are failing to launch or are being terminated.
  The reason is in the cloud's record of the group, not in Kubernetes.
commonSituations:
  - A vCPU quota is used up, or the zone has no capacity for the machine type.
  - Spot capacity is unavailable, or `maxPrice` is too low.
  - clouds: [aws]
    text: The Auto Scaling service role may not use the KMS key that encrypts the root volume.
solutions:
  - where: issue
    clouds: [aws]
    text: >-
      Run `aws autoscaling describe-scaling-activities --max-items 10` and read the `StatusMessage` of the failed
      launches for {group}.
  - where: issue
    clouds: [gce]
    text: >-
      Run `gcloud compute instance-groups managed list`, then `gcloud compute instance-groups managed list-errors NAME
      --zone ZONE` for the group.
  - where: issue
    clouds: [openstack, hetzner, digitalocean, scaleway]
    text: Nothing replaces a lost machine on this cloud by itself; an update creates it, or prints why it cannot.
    applies: update
  - where: issue
    versions: '>=1.19'
    text: Run `kops get instances --name {cluster}` to see which machines exist.
  - where: ci
    clouds: [aws]
    text: >-
      Have the job run `aws autoscaling describe-scaling-activities --max-items 20` before it deletes the cluster;
      `StatusMessage` says why a launch failed.
  - where: ci
    text: Compare the account's quota for the machine type of {group} with what all concurrent jobs need.
needs: [manifest]
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'InstanceGroup nodes-us-east-1a InstanceGroup "nodes-us-east-1a" did not have enough nodes 0 vs 2'
