slug: api-unauthorized
title: The API server does not accept the client's credentials
errorMessage: 'error listing nodes: Unauthorized'
otherMessages:
  - 'error listing nodes in cluster: Unauthorized'
  - You must be logged in to the server
  - the server has asked for the client to provide credentials
  - 'Please enter Username:'
mentions:
  - please enter username
area: api-access
documentation: The API server is up, but the client sent no credential, or one that is not valid or has expired.
commonSituations:
  - products: [kops]
    versions: <1.37
    when:
      manifestSets:
        - spec.api.loadBalancer.sslCertificate
      manifestOmits:
        - spec.api.loadBalancer.class=Network
    except:
      states:
        &nlb [an nlb, the nlb, our nlb, network load balancer, loadbalancer-class network, loadbalancer-class=network]
    text: >-
      Your manifest sets `api.loadBalancer.sslCertificate` on a Classic Load Balancer, which drops client certificates.
    printedBy:
      - shell
  - products: [kops]
    versions: '>=1.19'
    text: Since kOps 1.19, a kubeconfig gets an admin certificate only with `--admin`, and it lasts 18 hours.
    printedBy:
      - shell
  - products: [kops]
    clouds: [aws]
    except:
      manifestOmits: spec.api.loadBalancer.sslCertificate
    text: >-
      A load balancer with `sslCertificate` ends TLS itself, so client certificates never reach the API server.
    printedBy:
      - shell
  - The token's identity is not mapped to a user, or the cluster was rebuilt with a new CA.
solutions:
  - products: [kops]
    versions: '>=1.22'
    text: >-
      Run `kops export kubeconfig --name {cluster} --admin`. For a longer life, give a duration, as in `--admin=72h`.
    printedBy:
      - shell
  - where: issue
    products: [kops]
    versions: <1.22
    text: >-
      Before kOps 1.22, write the kubeconfig with `kops export kubecfg --name {cluster}`, adding `--admin` from 1.19 on.
    printedBy:
      - shell
  - products: [kops]
    clouds: [aws]
    except:
      - manifestSets: spec.api.loadBalancer.class=Network
      - manifestOmits: spec.api.loadBalancer.sslCertificate
      - states: *nlb
    warning: >-
      Changing the class replaces the API's load balancer, so the API is unreachable for some minutes and its address
      changes.
    text: >-
      With `spec.api.loadBalancer.sslCertificate`, also set `class: Network`, update the cluster and export again: admin
      certificates then use port 8443.
    printedBy:
      - shell
  - products: [eks]
    text: >-
      Run `aws sts get-caller-identity`, and check that this identity has an access entry or is in the `aws-auth`
      ConfigMap.
    printedBy:
      - shell
  - text: >-
      A pod uses its service account's token, and a machine its own certificate. `Unable to authenticate the request` in
      the API server's log says why that one was refused.
    printedBy:
      - machine
      - pod
links:
  - title: Configuring kubectl
    url: https://kops.sigs.k8s.io/getting_started/kubectl/
examples:
  match:
    - 'Validation failed: unexpected error during validation: error listing nodes: Unauthorized'
    - 'error: You must be logged in to the server (Unauthorized)'
    - "couldn't get current server API group list: the server has asked for the client to provide credentials"
  noMatch:
    - 'Failed to list *v1.Node: Unauthorized'
