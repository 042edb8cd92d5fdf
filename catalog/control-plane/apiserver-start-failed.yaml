slug: apiserver-start-failed
title: The API server gave up while starting
errorMessage: 'PostStartHook %q failed'
captures: [hook]
area: control-plane
role: symptom
symptomOf:
  [
    etcd-unreachable,
    etcd-no-quorum,
    etcd-slow,
    etcd-database-full,
    webhook-unreachable,
    encryption-key-missing,
    kernel-out-of-memory,
  ]
transient: true
documentation: >-
  Its start-up task `{hook}` did not finish in time, so it exits and is restarted. Usually etcd is slow or unreachable.
solutions:
  - Read etcd's log for the same minute, and the API server's lines before this one.
examples:
  match:
    - 'F0301 10:00:00.000000 11 hooks.go:204] PostStartHook "start-service-ip-repair-controllers" failed: unable to perform initial IP and Port allocation check'
  noMatch:
    - '[-]poststarthook/rbac/bootstrap-roles failed: not finished'
