slug: kubeadm-discovery-failed
title: The joining node cannot get the cluster's details from the API server
errorMessage: couldn't validate the identity of the API Server
otherMessages:
  - Failed to request cluster-info
  - Failed to request cluster info
  - /kube-public/configmaps/cluster-info%sdial tcp
area: kubeadm
role: symptom
transient: true
recoveredBy:
  - This node has joined the cluster
documentation: >-
  `kubeadm join` begins by reading the `cluster-info` ConfigMap from the address in the command, and that did not
  succeed.
commonSituations:
  - A firewall or security group blocks port 6443.
  - >-
    The control plane advertises an address that other machines cannot reach, such as a virtual machine's NAT interface.
  - The API server is down, or the token has expired.
solutions:
  - >-
    From the joining node, run `curl -k https://<address>:6443/healthz`. A timeout means a firewall or the wrong
    address; a refusal means that the API server is not running.
  - >-
    If it answers, get a new command with `sudo kubeadm token create --print-join-command`, and run it with `--v=5`.
links:
  - title: Ports that Kubernetes needs
    url: https://kubernetes.io/docs/reference/networking/ports-and-protocols/
examples:
  match:
    - "error execution phase preflight: couldn't validate the identity of the API Server: abort connecting to API servers after timeout of 5m0s"
    - 'couldn''t validate the identity of the API Server: Get "https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 192.0.2.10:6443: connect: no route to host'
