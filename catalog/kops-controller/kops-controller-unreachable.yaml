slug: kops-controller-unreachable
title: A new machine gets no answer from kops-controller
errorMessage: ':3988/bootstrap": context deadline exceeded'
otherMessages:
  - ':3988/bootstrap": dial tcp'
  - ':3988/bootstrap": net/http:'
  - ':3988/bootstrap": read tcp'
  - ':3988/bootstrap": EOF'
  - timed out waiting for a successful response from kops-controller
  - no kops-controller server responded
area: kops-controller
role: symptom
symptomOf: [etcd-unreachable, kops-controller-config-invalid]
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
products: [kops]
documentation: >-
  A worker fetches its configuration and certificates from kops-controller, on port 3988 of the control plane, and
  cannot join without them. This is normal until the control plane is up.
commonSituations:
  - kops-controller is not running, because the control plane is unhealthy.
  - A security group, firewall or load balancer does not pass port 3988.
  - >-
    The addresses in the machine's user data belong to a control plane or load balancer that has been replaced.
solutions:
  - where: issue
    text: >-
      Run `kubectl -n kube-system get pods -l k8s-app=kops-controller -o wide`, then `kubectl -n kube-system logs -l
      k8s-app=kops-controller --tail=100`.
  - where: issue
    text: >-
      From the worker, run `nc -vz ADDRESS 3988` with the address in the error. A timeout points at a firewall, a
      refusal at the pod.
  - where: issue
    text: Run `kops update cluster --name {cluster}` to see whether the rules or addresses are out of date.
  - where: ci
    text: >-
      Read `kops-controller.log` in a control-plane machine's folder of the `kops toolbox dump` artifacts. If it is
      absent, read `kube-apiserver.log` there.
needs: [manifest]
ask:
  - text: the output of `kubectl -n kube-system logs -l k8s-app=kops-controller --tail=100`
    unlessPresent: [k8s-app=kops-controller, kops-controller.log]
links:
  - title: kops-controller
    url: https://kops.sigs.k8s.io/architecture/kops-controller/
filePath: pkg/kopscontrollerclient/client.go
examples:
  match:
    - 'failed to get node config from server: Post "https://172.20.1.10:3988/bootstrap": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
    - 'Post "https://kops-controller.internal.dev.example.com:3988/bootstrap": dial tcp 172.20.1.10:3988: connect: connection refused'
