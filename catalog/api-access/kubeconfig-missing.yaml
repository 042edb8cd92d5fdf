slug: kubeconfig-missing
title: The client has no kubeconfig, so it has no cluster to talk to
errorMessage: The connection to the server localhost:8080 was refused
otherMessages:
  - http://localhost:8080/api?timeout=%sconnection refused
  - http://localhost:8080/api/v1/nodes%sconnection refused
  - http://localhost:8080/api/v1/namespaces%sconnection refused
  - 'Kubernetes cluster unreachable: Get "http://localhost:8080'
  - 'invalid configuration: no configuration has been provided'
area: api-access
role: symptom
symptomOf: [dns-placeholder, api-unreachable, api-connection-refused, nodes-not-joined]
generic: true
documentation: >-
  Without a current context, kubectl and Helm fall back on `localhost:8080`. That says nothing about the cluster's
  health.
commonSituations:
  - The cluster's creation failed, or ran without `--yes`, so no kubeconfig was written.
  - The command runs as another user, under `sudo`, or with another `KUBECONFIG`.
solutions:
  - text: Run `kubectl config get-contexts`, and choose one with `kubectl config use-context <name>`.
    printedBy:
      - shell
  - products: [kops]
    versions: '>=1.22'
    text: If the cluster is not listed, run `kops export kubeconfig --name {cluster} --admin`.
    printedBy:
      - shell
  - where: issue
    products: [kops]
    versions: <1.22
    text: >-
      Before kOps 1.22, write the kubeconfig with `kops export kubecfg --name {cluster}`, adding `--admin` from 1.19 on.
    printedBy:
      - shell
  - where: ci
    text: Check that the step which creates the cluster succeeded, in this same job.
  - text: >-
      In a pod, the program must use its in-cluster configuration, which needs the service account token to be mounted.
      On a machine, name a kubeconfig with `--kubeconfig`.
    printedBy:
      - machine
      - pod
links:
  - title: Configuring kubectl
    url: https://kops.sigs.k8s.io/getting_started/kubectl/
examples:
  match:
    - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
    - 'couldn''t get current server API group list: Get "http://localhost:8080/api?timeout=32s": dial tcp 127.0.0.1:8080: connect: connection refused'
    - 'error: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
