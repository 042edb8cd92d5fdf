slug: ssh-unreachable
title: The machine does not answer on the SSH port
errorMessage: 'ssh: connect to host %s port 22: %stimed out'
captures: [host]
otherMessages:
  - 'ssh: connect to host %s port 22: Connection refused'
  - 'ssh: connect to host %s port 22: No route to host'
unless:
  - github.com
area: api-access
role: symptom
symptomOf: [dns-placeholder, api-unreachable, api-connection-refused, nodes-not-joined]
generic: true
documentation: >-
  The connection failed before any key was tried. A timeout points at a firewall or a missing route, and a refusal at a
  machine that is still booting.
commonSituations:
  - products: [kops]
    text: Your address is not in `spec.sshAccess`.
  - >-
    The machine is in a private subnet, or the name is that of the API's load balancer, which does not forward SSH.
solutions:
  - where: issue
    products: [kops]
    versions: '>=1.19'
    text: Find the machine's address with `kops get instances --name {cluster}`, and check `spec.sshAccess`.
  - where: ci
    products: [kops]
    text: Check that `spec.sshAccess` includes the runner's address.
  - 'For a private machine, go through a bastion: `ssh -J <user>@<bastion> <user>@<address>`.'
needs: [manifest]
links:
  - title: Using a bastion
    url: https://kops.sigs.k8s.io/bastion/#using-the-bastion
examples:
  match:
    - 'ssh: connect to host api.dev.example.com port 22: Operation timed out'
  noMatch:
    - 'ssh: connect to host github.com port 22: Connection timed out'
