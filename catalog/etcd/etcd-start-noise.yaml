slug: etcd-start-noise
title: etcd logged a routine warning
errorMessage: simple token is not cryptographically signed
otherMessages:
  - apply request took too long
  - Running http and grpc server on single port. This is not recommended for production
  - 'The recommended permission is %q to prevent possible unprivileged access'
  - it isn't recommended to use default name
area: etcd
role: harmless
documentation: Healthy members print these at start, or for any request that takes over 100 ms.
examples:
  match:
    - '{"level":"warn","caller":"auth/store.go:1241","msg":"simple token is not cryptographically signed"}'
  noMatch:
    - '{"level":"warn","msg":"slow fdatasync","took":"4.1s"}'
