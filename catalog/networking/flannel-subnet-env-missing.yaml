slug: flannel-subnet-env-missing
title: Flannel has not started on the node
errorMessage: '/run/flannel/subnet.env: no such file or directory'
area: networking
role: symptom
transient: true
symptomOf:
  - pod-cidr-not-assigned
  - service-ip-unreachable
  - image-pull-failed
  - kernel-module-missing
  - flannel-interface-not-found
  - pod-range-invalid
documentation: >-
  The Flannel pod writes this file once it has the node's pod range, and no other pod gets a network before that.
commonSituations:
  - The node has no pod range, or one outside the network in Flannel's `net-conf.json`.
  - The `br_netfilter` kernel module is not loaded.
  - Flannel was removed, but its file is still in `/etc/cni/net.d`.
solutions:
  - where: issue
    text: >-
      Find the node's pod with `kubectl get pods -A -l app=flannel -o wide`, and run `kubectl -n <namespace> logs <pod>
      -c kube-flannel`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read the logs of the `kube-flannel-ds` pods under
      `cluster-info/`.
needs: [manifest]
links:
  - title: Flannel on kOps
    url: https://kops.sigs.k8s.io/networking/flannel/
examples:
  match:
    - 'Failed to create pod sandbox: plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
