slug: etcd-unreachable
title: The API server cannot connect to etcd
errorMessage: '127.0.0.1:4001: connect: connection refused'
otherMessages:
  - '127.0.0.1:4002: connect: connection refused'
  - '127.0.0.1:4001: getsockopt: connection refused'
  - '127.0.0.1:4002: getsockopt: connection refused'
  - '127.0.0.1:2379: connect: connection refused'
  - Unable to create storage backend
  - 'Error creating leases: error creating storage factory'
  - etcd cluster is unavailable or misconfigured
area: etcd
role: symptom
symptomOf: [etcd-no-quorum, etcd-peer-unreachable, etcd-setting-invalid, etcd-version-unknown]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
documentation: >-
  etcd is not listening on the control-plane machine, so the API server exits and is restarted. That is normal for the
  first minutes of a boot; after that, the reason is in etcd's log.
commonSituations:
  - products: [kops]
    text: etcd-manager cannot attach its volume, or cannot read its backup store.
  - Too few control-plane machines are up to form a quorum.
  - The etcd container does not start.
solutions:
  - where: issue
    products: [kops]
    text: >-
      On a control-plane machine, run `sudo tail -n 100 /var/log/etcd.log`; for port 4002, `/var/log/etcd-events.log`.
  - where: issue
    text: >-
      Run `sudo ctr -n k8s.io containers list | grep etcd`. If there is no container, run `sudo journalctl -u kubelet -n
      100`.
  - where: ci
    text: Read `etcd.log` and `etcd-events.log` in the control-plane machine's logs.
needs: [manifest]
ask:
  - text: the last 100 lines of etcd's log on a control-plane machine (`/var/log/etcd.log` with kOps)
    unlessPresent: [etcdserver.go, mounter.go, controller.go]
links:
  - title: Troubleshooting etcd
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#etcd
examples:
  match:
    - 'grpc: addrConn.createTransport failed to connect to {127.0.0.1:4001}. Err: connection error: desc = "transport: Error while dialing dial tcp 127.0.0.1:4001: connect: connection refused"'
    - 'F0301 10:00:00.000000 1 instance.go:290] Error creating leases: error creating storage factory: context deadline exceeded'
