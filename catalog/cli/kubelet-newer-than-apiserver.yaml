slug: kubelet-newer-than-apiserver
title: A kubelet of 1.31 or later is talking to an older API server
errorMessage: '"spec.clusterIP" is not a known field selector'
area: cli
documentation: >-
  From Kubernetes 1.31 the kubelet lists Services with a selector that older API servers reject, so it cannot start
  pods. A kubelet must never be newer than any API server.
commonSituations:
  - products: [kops]
    when:
      upgradeTo: '>=1.31'
      states:
        - rolling-update
      lacks:
        - kops reconcile
        - terraform
        - instance-group-roles
    except:
      skipsMinor: true
    text: >-
      You upgraded to Kubernetes {upgradeTo} with a rolling update, but from 1.31 that takes `kops reconcile cluster`.
    solutions:
      - text: Upgrade the whole control plane before any worker.
        applies: upgrade
    alsoExplains:
      - validation-timeout
      - cluster-not-yet-healthy
      - node-not-ready
      - critical-pod-not-ready
      - critical-pod-pending
      - nodes-not-joined
      - kubelet-services-not-read
      - kubelet-node-not-found
  - Machines were launched on the new version before the whole control plane had been upgraded.
solutions:
  - products: [kops]
    except:
      skipsMinor: true
    text: Upgrade the whole control plane before any worker.
    applies: upgrade
  - where: issue
    products: [kops]
    except:
      skipsMinor: true
    warning: This skips draining and validation, so the API may be down meanwhile; make sure that etcd has a backup.
    text: >-
      If an upgrade by one minor version is already stuck, run `kops rolling-update cluster --name {cluster} --instance-group-roles
      control-plane,apiserver --cloudonly --yes`.
  - products: [eks, kubeadm]
    text: Upgrade every control-plane node before any kubelet.
needs: [kubernetes-version, commands]
links:
  - title: Upgrading to Kubernetes 1.31 and later
    url: https://kops.sigs.k8s.io/tutorial/upgrading-kubernetes/
examples:
  match:
    - 'failed to list *v1.Service: "spec.clusterIP" is not a known field selector: only "metadata.name", "metadata.namespace"'
