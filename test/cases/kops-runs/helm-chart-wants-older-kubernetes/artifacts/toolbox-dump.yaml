instances:
- name: control-plane-us-east4-b-b96c
  privateAddresses:
  - 192.0.2.92
  publicAddresses:
  - 198.51.100.176
  roles:
  - control-plane
  sshUser: ubuntu
- name: nodes-us-east4-b-nvxd
  privateAddresses:
  - 192.0.2.197
  publicAddresses:
  - 198.51.100.15
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-6g2j
  privateAddresses:
  - 192.0.2.89
  publicAddresses:
  - 198.51.100.208
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-6kxk
  privateAddresses:
  - 192.0.2.183
  publicAddresses:
  - 198.51.100.91
  roles:
  - node
  sshUser: ubuntu
