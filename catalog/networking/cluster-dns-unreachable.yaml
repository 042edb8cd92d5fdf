slug: cluster-dns-unreachable
title: Pods get no answer from the cluster's DNS service
errorMessage: 'on 100.64.0.10:53: read udp'
otherMessages:
  - 'on 10.96.0.10:53: read udp'
  - 'on 10.100.0.10:53: read udp'
  - 'on 172.20.0.10:53: read udp'
  - 'on 169.254.20.10:53: read udp'
  - 'on 100.64.0.10:53: dial udp'
area: networking
role: symptom
symptomOf: [coredns-config-invalid, conntrack-table-full]
transient: true
documentation: >-
  The query to CoreDNS, or to the node-local cache in front of it, timed out or was refused. More often than not DNS is
  only the first victim of a broken pod network.
commonSituations:
  - Traffic between nodes is dropped, so only pods that share a node with CoreDNS get answers.
  - No CoreDNS pod is ready.
solutions:
  - where: issue
    text: Run `kubectl -n kube-system get pods -l k8s-app=kube-dns -o wide`.
  - where: issue
    text: >-
      Query one of those pods directly: `kubectl run dns-test --rm -it --restart=Never --image=busybox -- nslookup
      kubernetes.default.svc.cluster.local <pod-ip>`. No answer points at the network plugin, an answer at kube-proxy or
      the node-local cache.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read the logs of CoreDNS and the network plugin under
      `cluster-info/kube-system/`.
needs: [manifest]
links:
  - title: Debugging DNS resolution
    url: https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
examples:
  match:
    - 'dial tcp: lookup example.com on 100.64.0.10:53: read udp 100.96.2.14:41733->100.64.0.10:53: i/o timeout'
  noMatch:
    - 'dial tcp: lookup example.com on 100.64.0.10:53: no such host'
