slug: hetzner-default-type-retired
title: Hetzner has retired the server type cx21
errorMessage: server type 'cx21' is deprecated
otherMessages:
  - 'server type "cx21" is deprecated'
area: cloud
products: [kops]
clouds: [hetzner]
bug:
  introducedIn: '1.24'
  fixedIn: [1.32.0]
  pullRequests: [17296]
  otherCause: >-
    Hetzner no longer creates `cx21` servers. kOps keeps the type that you give it, or that an instance group already
    has.
documentation: >-
  Hetzner no longer creates `cx21` servers. A newer kOps has another default, but keeps the type of an existing instance
  group.
commonSituations:
  - when:
      states: [size cx21, size=cx21]
    text: Your command asks for `cx21` servers, which Hetzner has retired.
    notTheBug: true
  - when:
      manifestSets: spec.machineType=cx21
    except:
      states: [size cx21, size=cx21]
    text: Your manifest asks for `cx21` servers, and keeps that type with any kOps.
    notTheBug: true
solutions:
  - text: >-
      Set `machineType` of each instance group to a type from `hcloud server-type list`. For a new cluster, pass
      `--node-size` and `--control-plane-size`.
    applies: rolling-update
examples:
  match:
    - 'error running task "ServerGroup/nodes" (9m58s remaining to succeed): server type ''cx21'' is deprecated (invalid_input)'
  noMatch:
    - "server type 'cpx11' is deprecated (invalid_input)"
