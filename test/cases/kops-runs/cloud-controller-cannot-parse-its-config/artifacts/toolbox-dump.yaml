instances:
- name: control-plane-us-east4-b-jrcs
  privateAddresses:
  - 192.0.2.198
  publicAddresses:
  - 198.51.100.18
  roles:
  - control-plane
  sshUser: ubuntu
- name: nodes-us-east4-b-lzfw
  privateAddresses:
  - 192.0.2.13
  publicAddresses:
  - 198.51.100.220
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-bs2t
  privateAddresses:
  - 192.0.2.184
  publicAddresses:
  - 198.51.100.75
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-244m
  privateAddresses:
  - 192.0.2.49
  publicAddresses:
  - 198.51.100.100
  roles:
  - node
  sshUser: ubuntu
