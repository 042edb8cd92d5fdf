instances:
- name: i-0b3d276f910e537e4
  privateAddresses:
  - 192.0.2.64
  publicAddresses:
  - 198.51.100.51
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-059910a9869d08e88
  privateAddresses:
  - 192.0.2.193
  publicAddresses:
  - 198.51.100.70
  roles:
  - node
  sshUser: ubuntu
- name: i-0f4d7718d6eb4d085
  privateAddresses:
  - 192.0.2.189
  publicAddresses:
  - 198.51.100.222
  roles:
  - node
  sshUser: ubuntu
- name: i-0003f9f4dbe368218
  privateAddresses:
  - 192.0.2.214
  publicAddresses:
  - 198.51.100.63
  roles:
  - node
  sshUser: ubuntu
