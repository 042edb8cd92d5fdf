slug: control-plane-pod-missing
title: A control-plane node is not running one of its static pods
errorMessage: control-plane node %q is missing %s pod
captures: [node, component]
otherMessages:
  - master %q is missing %s pod
area: validation
role: symptom
symptomOf: [etcd-unreachable, kubelet-exited]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
distinguishedBy: [component]
products: [kops]
documentation: >-
  Each control-plane node must run kube-apiserver, kube-controller-manager and kube-scheduler, and the API lists no
  {component} pod for this one. That is normal for a minute after the node joins.
solutions:
  - where: issue
    text: On {node}, run `sudo tail -n 50 /var/log/{component}.log`.
  - where: issue
    text: If that file is absent, the pod never started. Run `sudo journalctl -u kubelet -n 100`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump`, open the folder named after {node} or after its IP address. Read
      `{component}.log`, or `kubelet.log` if it is absent.
needs: [manifest]
links:
  - title: Troubleshooting the control plane
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#the-control-plane
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'Node i-0a1b2c3d4e5f60718 control-plane node "i-0a1b2c3d4e5f60718" is missing kube-scheduler pod'
    - 'master "ip-172-20-40-10.ec2.internal" is missing kube-controller-manager pod'
