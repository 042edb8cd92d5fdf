slug: node-role-not-accepted
title: kops-controller does not know the machine's IAM role
errorMessage: arn %q does not contain acceptable node role
captures: [arn]
area: kops-controller
products: [kops]
clouds: [aws]
documentation: >-
  kops-controller issues certificates only to machines whose role belongs to one of the cluster's instance groups. It
  reads that list when it starts, and this machine's role is not on it.
commonSituations:
  - >-
    An instance group with its own `spec.iam.profile` was added, and kops-controller has not restarted since.
  - The machine was launched outside kOps, or the role in its instance profile was swapped.
solutions:
  - text: Name the machine's instance profile in its group's `spec.iam.profile`.
    applies: update
  - where: issue
    text: >-
      Check that the role is under `nodesRoles` in `kubectl -n kube-system get configmap kops-controller -o yaml`, then
      run `kubectl -n kube-system rollout restart daemonset kops-controller`.
needs: [manifest]
links:
  - title: Instance IAM roles
    url: https://kops.sigs.k8s.io/iam_roles/
filePath: pkg/bootstrap/awsbootstrap/verifier.go
examples:
  match:
    - 'bootstrap 172.20.5.6:41234 verify err: arn "arn:aws:sts::111122223333:assumed-role/workers/i-0a1b2c3d4e5f60718" does not contain acceptable node role'
