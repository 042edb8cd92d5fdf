slug: ssh-key-rejected
title: The machine does not accept the SSH user or key
errorMessage: Permission denied (publickey
unless: [git@]
area: api-access
role: symptom
symptomOf: [dns-placeholder, api-unreachable, api-connection-refused, nodes-not-joined]
generic: true
documentation: The machine is reachable, but that user does not exist on it or does not have your key.
commonSituations:
  - >-
    The user is wrong for the image: `ubuntu` on Ubuntu, `admin` on Debian, `ec2-user` on Amazon Linux and RHEL, `core`
    on Flatcar.
  - products: [kops]
    text: The cluster has no SSH key, or the key was changed and the machine has not been replaced since.
solutions:
  - >-
    Name both, as in `ssh -i <private-key> ubuntu@<address>`. Through a bastion, use `-J` so that your own key is
    offered.
  - products: [kops]
    versions: '>=1.22'
    text: Check that `kops get sshpublickeys --name {cluster}` lists a key.
links:
  - title: SSH access
    url: https://kops.sigs.k8s.io/security/#ssh-access
examples:
  match:
    - 'admin@192.0.2.10: Permission denied (publickey).'
    - 'Permission denied (publickey).'
  noMatch:
    - 'git@github.com: Permission denied (publickey).'
