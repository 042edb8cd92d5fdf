slug: kubelet-services-not-read
title: The kubelet cannot start pods because it has not listed the cluster's Services
errorMessage: services have not yet been read at least once
area: nodeup
role: symptom
symptomOf: [api-connection-refused, api-unreachable, kubelet-unauthorized]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
documentation: >-
  The kubelet must list Services once before it can start most containers. A few of these after it starts are normal.
commonSituations:
  - The kubelet is 1.31 or later, and the API server that it talks to is older.
  - The kubelet cannot reach the API server.
solutions:
  - where: issue
    except:
      skipsMinor: true
    text: >-
      Compare the versions in `kubectl get nodes`. If a worker is newer than a control-plane node, finish upgrading the
      control plane first.
  - products: [kops]
    versions: '>=1.31'
    except:
      skipsMinor: true
    text: In an upgrade to Kubernetes 1.31 or later, the whole control plane must come before any worker.
    applies: upgrade
  - where: ci
    text: Search the node's kubelet log for `failed to list *v1.Service`, which gives the reason.
needs: [kubernetes-version, commands]
links:
  - title: Upgrading to Kubernetes 1.31 and later
    url: https://kops.sigs.k8s.io/tutorial/upgrading-kubernetes/
examples:
  match:
    - 'Warning Failed 11s kubelet Error: services have not yet been read at least once, cannot construct envvars'
