slug: cni-not-initialized
title: The node's pod network is not set up
errorMessage: cni plugin not initialized
otherMessages:
  - cni config uninitialized
  - NetworkPluginNotReady
  - No networks found in /etc/cni/net.d
  - no network config found in /etc/cni/net.d
  - No CNI configuration file in /etc/cni/net.d
unless:
  - Kubenet does not have netConfig
area: networking
role: symptom
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
symptomOf:
  [
    kubelet-unauthorized,
    api-connection-refused,
    api-unreachable,
    image-pull-failed,
    addon-apply-failed,
    vpc-cni-ipamd-not-running,
    calico-node-not-ready,
    cilium-agent-not-running,
  ]
documentation: >-
  The network plugin's pod writes a file into `/etc/cni/net.d` when it starts, and the node stays NotReady until then.
  Every new node says this for a minute or so. If it lasts, the question is why that pod is not running.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.networking.cni
      # Whoever names a plugin, or has had a network that worked, does not simply lack one.
      lacks:
        &signs-of-a-plugin [
          amazonvpc,
          antrea,
          aws-node,
          calico,
          canal,
          cilium,
          flannel,
          ipvlan,
          kindnet,
          kube-ovn,
          kube-router,
          kubenet,
          multus,
          vpc cni,
          vpc-cni,
          weave,
          helm,
          own cni,
          own plugin,
          has worked,
          been working,
          been running,
          worked fine,
          other nodes,
          for months,
          for years,
          no space left,
        ]
    text: Your manifest sets `networking.cni`, so kOps installs no CNI.
    solutions:
      - warning: If you have installed a plugin yourself, do not add a second; check its pods as below.
        text: >-
          Apply your own plugin's manifest, or let kOps install one by replacing `cni` under `spec.networking` with,
          say, `cilium: {}`.
        applies: update
    alsoExplains:
      - node-not-ready
      - critical-pod-pending
      - cluster-not-yet-healthy
      - validation-timeout
      - pod-not-started
  - products: [kops]
    when:
      states:
        - --networking cni
        - --networking=cni
      lacks: *signs-of-a-plugin
    except:
      manifestSets: spec.networking
    text: You created the cluster with `--networking cni`, so kOps installs no CNI.
    solutions:
      - Apply your own plugin's manifest, or create the cluster with one that kOps installs, such as `--networking cilium`.
    alsoExplains:
      - node-not-ready
      - critical-pod-pending
      - cluster-not-yet-healthy
      - validation-timeout
      - pod-not-started
  - The plugin's pod (`cilium`, `calico-node`, `aws-node`) is pending, crashing or unable to pull its image.
  - The node has not registered, so no pod can be scheduled on it.
  - products: [kops, kubeadm]
    text: 'No plugin is installed: kubeadm brings none, and neither does kOps with `--networking cni`.'
solutions:
  - where: issue
    text: Run `kubectl get pods -A -o wide --field-selector spec.nodeName=<node>` and find the plugin's pod.
  - where: issue
    text: >-
      If it is pending, `kubectl -n kube-system describe pod <pod>` says why. If it restarts, run `kubectl -n
      kube-system logs <pod> --previous`.
  - where: issue
    text: >-
      If there is no such pod, look for the plugin in `kubectl get daemonsets -A`, and run `sudo journalctl -u kubelet
      -n 50` on the node to see whether it registered.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read the plugin's logs under `cluster-info/kube-system/`.
      If it has none, read the node's `kubelet.log`.
needs: [manifest]
ask:
  - text: the output of `kubectl -n kube-system get pods -o wide`
    unlessPresent: [RESTARTS]
links:
  - title: Troubleshooting the CNI on kOps
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#cni
examples:
  match:
    - 'Ready False KubeletNotReady container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
    - 'runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized'
    - 'W0301 10:00:00.000000 2210 cni.go:237] Unable to update cni config: no networks found in /etc/cni/net.d'
  noMatch:
    - 'reason:NetworkPluginNotReady message:docker: network plugin is not ready: Kubenet does not have netConfig. This is most likely due to lack of PodCIDR'
