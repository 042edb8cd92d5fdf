slug: aws-key-pair-not-found
title: The EC2 key pair does not exist in this region
errorMessage: unable to find specified SSH key %q
captures: [key]
otherMessages:
  - The key pair '%s' does not exist
area: cloud
distinguishedBy: [key]
clouds: [aws]
documentation: A key pair that is given by name must already exist in EC2, in the cluster's account and region.
solutions:
  - >-
    List them with `aws ec2 describe-key-pairs --region <region>`, and correct the name (`spec.sshKeyName` in kOps).
  - Or create it with `aws ec2 import-key-pair --key-name {key} --public-key-material fileb://key.pub`.
links:
  - title: Using an existing key pair
    url: https://kops.sigs.k8s.io/cluster_spec/#sshkeyname
filePath: upup/pkg/fi/cloudup/awstasks/sshkey.go
examples:
  match:
    - 'error running task "SSHKey/ops" (9m59s remaining to succeed): unable to find specified SSH key "ops"'
    - "You must use a valid fully-formed launch template. The key pair 'ops' does not exist"
