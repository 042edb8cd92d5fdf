slug: challenge-failed
title: kops-controller cannot call the new machine back
errorMessage: callback challenge failed
otherMessages:
  - error from callback challenge
  - callback challenge returned wrong result
  - 'returned status code 400: callback failed'
area: kops-controller
symptomOf: [challenge-endpoint-unknown]
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
  - performed successful callback challenge
products: [kops]
documentation: >-
  To confirm a machine's identity, kops-controller connects to nodeup on port 3987 of the machine's private address.
  That failed, so the machine gets no certificates.
commonSituations:
  - A firewall or security group does not let the control plane reach the workers on port 3987.
  - >-
    The machine has several networks, and the address that the cloud lists is not reachable from the control plane.
solutions:
  - where: issue
    text: >-
      Run `kubectl -n kube-system logs -l k8s-app=kops-controller --tail=500 | grep challenge` to see the error and the
      address.
  - where: ci
    text: >-
      Search for `challenge` in `kops-controller.log`, in a control-plane machine's folder of the `kops toolbox dump`
      artifacts.
  - >-
    Allow TCP port 3987 from the control plane to the workers, in the cloud's rules and in any firewall in the image.
needs: [manifest]
filePath: pkg/bootstrap/challenge_client.go
examples:
  match:
    - 'failed to get node config from server: kops-controller returned status code 400: callback failed'
    - 'bootstrap 10.0.0.5:41234 callback challenge failed: error from callback challenge: rpc error: code = Unavailable'
