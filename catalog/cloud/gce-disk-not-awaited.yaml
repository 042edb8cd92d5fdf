slug: gce-disk-not-awaited
title: kOps used a new GCE disk before it was ready
errorMessage: 'error reading created Disk: googleapi: Error 404'
otherMessages:
  - 'error setting labels on created Disk: googleapi: Error 400: %s is not ready'
area: cloud
transient: true
products: [kops]
clouds: [gce]
bug:
  fixedIn: [1.32.2, 1.33.0]
  pullRequests: [17512]
documentation: kOps did not wait for the disk's creation, so it also missed the reason if that failed.
solutions:
  - kOps retries this by itself.
  - text: >-
      If it keeps failing, use a kOps with the fix to see the real error, such as a quota or a disk type that the zone
      lacks.
    lacksFix: true
examples:
  match:
    - 'error running task "Disk/a-etcd-main-example" (9m58s remaining to succeed): error reading created Disk: googleapi: Error 404: The resource ''projects/shop/zones/us-east1-b/disks/a-etcd-main-example'' was not found, notFound'
  noMatch:
    - 'error creating Disk: googleapi: Error 409: already exists'
