instances:
- name: control-plane-us-east4-b-5stv
  privateAddresses:
  - 192.0.2.35
  publicAddresses:
  - 198.51.100.140
  roles:
  - control-plane
  sshUser: ubuntu
- name: nodes-us-east4-b-fgn4
  privateAddresses:
  - 192.0.2.67
  publicAddresses:
  - 198.51.100.220
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-m6rk
  privateAddresses:
  - 192.0.2.103
  publicAddresses:
  - 198.51.100.165
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-qlw6
  privateAddresses:
  - 192.0.2.98
  publicAddresses:
  - 198.51.100.18
  roles:
  - node
  sshUser: ubuntu
