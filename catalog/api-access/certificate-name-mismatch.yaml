slug: certificate-name-mismatch
title: The server's certificate does not cover the name that the client used
errorMessage: 'x509: certificate is valid for %s, not %s'
captures: [_, host]
otherMessages:
  - message: "x509: cannot validate certificate for %s because it doesn't contain any IP SANs"
    captures: [host]
  - 'x509: certificate is not valid for any names'
area: api-access
generic: true
documentation: The server answered, but the name or address in the request is not among those in its certificate.
commonSituations:
  - products: [kops]
    except: &another-server
      - lacks: [kubernetes.default, not api, //api, .elb., IP SANs]
    text: >-
      The API's load balancer has your own `sslCertificate`, and the kubeconfig uses the load balancer's name instead
      of one that it covers.
  - products: [kops]
    except: *another-server
    text: The API server's certificate was issued before the load balancer existed, as happens with Terraform.
  - The client goes through an alias, a tunnel or a bare address, or DNS points at another server.
solutions:
  - Use a name that the error lists as valid.
  - text: For kubectl, run `kubectl config set-cluster {cluster} --server https://<name>`.
    except: *another-server
    printedBy:
      - shell
  - products: [kops]
    except: *another-server
    text: To add a name to the API server's certificate, put it in `spec.additionalSans`.
    applies: rolling-update
  - products: [kops]
    printedBy: [pod]
    text: If an addon that kOps manages presents the certificate, this may be a bug in kOps; try the latest patch release.
needs: [manifest]
links:
  - title: The API's settings
    url: https://kops.sigs.k8s.io/cluster_spec/#api
examples:
  match:
    - 'error listing nodes: Get https://api-dev-1234.us-east-1.elb.amazonaws.com/api/v1/nodes: x509: certificate is valid for *.example.com, not api-dev-1234.us-east-1.elb.amazonaws.com'
    - "x509: cannot validate certificate for 172.20.1.10 because it doesn't contain any IP SANs"
