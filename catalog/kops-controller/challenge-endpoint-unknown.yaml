slug: challenge-endpoint-unknown
title: kops-controller found no private address for a new machine
errorMessage: 'cannot determine challenge endpoint for instance id: %s'
captures: [instance]
otherMessages:
  - cannot determine challenge endpoint for
  - cannot determine endpoint for bootstrap callback challenge
area: kops-controller
products: [kops]
documentation: >-
  While it verifies a new machine, kops-controller asks the cloud for a private address at which nodeup could be
  challenged. The cloud listed none, so the machine was refused its certificates. nodeup asks again by itself.
commonSituations:
  - The machine was only just launched, or is being terminated, and has no network interface on record.
  - The machine is not attached to the cluster's private network.
solutions:
  - where: issue
    clouds: [aws]
    text: >-
      Run `aws ec2 describe-instances --instance-ids {instance} --query
      'Reservations[].Instances[].[State.Name,NetworkInterfaces[].PrivateIpAddress]'`.
  - where: issue
    text: >-
      If the machine is running and still has no private address, replace it with `kops delete instance {instance}
      --name {cluster} --cloudonly --yes`.
    warning: This terminates the machine without draining it.
  - where: ci
    text: >-
      Look for the machine in the output of `kops toolbox dump`. If it was terminated, or has an address and joined
      later, this was not the failure.
needs: [manifest]
links:
  - title: kops-controller
    url: https://kops.sigs.k8s.io/architecture/kops-controller/
filePath: pkg/bootstrap/awsbootstrap/verifier.go
examples:
  match:
    - 'bootstrap 172.20.5.6:41234 verify err: cannot determine challenge endpoint for instance id: i-0a1b2c3d4e5f60718'
    - 'cannot determine endpoint for bootstrap callback challenge from "10.0.0.5:41234"'
