slug: nodes-not-joined
title: Machines never joined the cluster
errorMessage: machine %q has not yet joined cluster
captures: [machine]
otherMessages:
  - has not yet joined cluster
area: validation
role: symptom
symptomOf:
  - kops-controller-unreachable
  - kops-controller-dns-pending
  - kops-controller-gossip-pending
  - kops-controller-denied
  - node-config-unavailable
  - bootstrap-script-download-failed
  - nodeup-cached-file-differs
  - kubelet-exited
  - etcd-unreachable
  - etcd-no-quorum
  - kubelet-node-not-found
  - api-connection-refused
  - cloud-init-failed
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  The cloud is running the machine, but it has not registered as a Kubernetes node. A few minutes of this after a launch
  are normal; beyond that, the reason is in the machine's own logs.
commonSituations:
  - products: [kops]
    when:
      skipsMinor: true
    text: You went from Kubernetes {upgradeFrom} to {upgradeTo}, but an upgrade should go one minor version at a time.
    solutions:
      - warning: Do not take a control plane that has been upgraded back to an older version.
        text: >-
          Run `kubectl get nodes`. If the control plane is still on {upgradeFrom}, set `spec.kubernetesVersion` to the
          next minor version instead. If it is not, finish this upgrade.
        applies: upgrade
    alsoExplains:
      - validation-timeout
      - cluster-not-yet-healthy
      - node-not-ready
      - critical-pod-not-ready
      - critical-pod-pending
      - api-unreachable
      - api-connection-refused
      - kubelet-newer-than-apiserver
      - kubelet-services-not-read
      - kubelet-node-not-found
  - except: &nodeup-finished
      - shows: [']: success']
    text: nodeup is stuck on a download or a package.
  - except: *nodeup-finished
    text: The machine cannot reach kops-controller on port 3988.
  - The kubelet exits on a flag that it does not know, or cannot reach the API server.
solutions:
  - where: issue
    except: *nodeup-finished
    text: >-
      On {machine}, run `sudo journalctl -u kops-configuration.service -n 50`. It ends with `success` if nodeup
      finished.
  - where: issue
    text: If nodeup finished, run `sudo journalctl -u kubelet -n 50`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump`, unjoined machines are filed under their IP address. Read
      `kops-configuration.log` there, then `kubelet.log`.
  - where: ci
    text: >-
      If the job keeps no dump, add `kops toolbox dump --name {cluster} --dir artifacts` before it deletes the cluster.
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u kops-configuration.service -n 50` on {machine}
    unlessPresent: ['nodeup[', 'kubelet[']
links:
  - title: Troubleshooting nodeup
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#nodeup
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'Machine i-0a1b2c3d4e5f60718 machine "i-0a1b2c3d4e5f60718" has not yet joined cluster'
    - 'machine "" has not yet joined cluster'
    - 'machine <redacted id> has not yet joined cluster'
  noMatch:
    - 'node "i-0a1b2c3d4e5f60718" of role "node" is not ready'
