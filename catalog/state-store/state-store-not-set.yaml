slug: state-store-not-set
title: kOps was not told where the state store is
errorMessage: 'State Store: Required value'
otherMessages:
  - Please set the --state flag
  - --state is required (or export KOPS_STATE_STORE)
  - State store "" is not cloud-reachable
area: state-store
products: [kops]
documentation: >-
  Nearly every kOps command reads the cluster's configuration from a bucket, the state store. Neither `--state`
  nor `KOPS_STATE_STORE` names one.
commonSituations:
  - The variable was set without `export`, set in another shell, or dropped by `sudo`.
  - The flag was given an empty variable, as in `--state=$BUCKET`.
solutions:
  - >-
    Run `export KOPS_STATE_STORE=s3://<bucket>`, with the scheme of your store (`gs://`, `do://`, `swift://`), or
    pass `--state`.
  - where: ci
    text: >-
      Set `KOPS_STATE_STORE` in the job's `env`: an `export` does not outlive its step, and secrets are empty in runs
      from forks.
links:
  - title: Configuring the state store
    url: https://kops.sigs.k8s.io/state/#state-store-configuration
filePath: cmd/kops/util/factory.go
examples:
  match:
    - 'Error: State Store: Required value: Please set the --state flag or export KOPS_STATE_STORE.'
    - 'State store "" is not cloud-reachable - please use an S3 bucket'
    - 'F0301 10:00:00.000000 5751 create_cluster.go:50] --state is required (or export KOPS_STATE_STORE)'
