slug: etcd-setting-invalid
title: etcd rejects one of its settings
errorMessage: 'error verifying flags, '
otherMessages:
  - '--election-timeout[%sms] should be at least as 5 times as --heartbeat-interval'
  - conflicting environment variable is shadowed by corresponding command-line flag
  - cluster cannot be downgraded (current version
  - invalid downgrade; server version is lower than determined cluster version
area: etcd
deterministic: true
documentation: etcd exits as it starts, so the API server has no storage.
solutions:
  - products: [kops]
    text: >-
      Correct the `ETCD_` variable in `manager.env`, or the `version`, of that cluster in `spec.etcdClusters`. etcd
      cannot simply go back a minor version.
    applies: rolling-update
  - products: [kubeadm]
    text: Correct the flag or the image in `/etc/kubernetes/manifests/etcd.yaml`.
needs: [manifest]
examples:
  match:
    - '{"level":"warn","msg":"failed to verify flags","error":"--election-timeout[1000ms] should be at least as 5 times as --heartbeat-interval[500ms]"}'
  noMatch:
    - '{"level":"info","msg":"recognized and used environment variable","variable-name":"ETCD_ELECTION_TIMEOUT"}'
