instances:
- name: control-plane-us-east4-b-9knt
  privateAddresses:
  - 192.0.2.89
  publicAddresses:
  - 198.51.100.219
  roles:
  - control-plane
  sshUser: ubuntu
- name: nodes-us-east4-b-m8z4
  privateAddresses:
  - 192.0.2.243
  publicAddresses:
  - 198.51.100.58
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-c24d
  privateAddresses:
  - 192.0.2.117
  publicAddresses:
  - 198.51.100.93
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-fll7
  privateAddresses:
  - 192.0.2.102
  publicAddresses:
  - 198.51.100.185
  roles:
  - node
  sshUser: ubuntu
