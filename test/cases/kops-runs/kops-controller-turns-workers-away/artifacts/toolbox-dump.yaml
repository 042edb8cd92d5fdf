instances:
- name: i-01bbb28da044d79f5
  privateAddresses:
  - 192.0.2.193
  publicAddresses:
  - 198.51.100.19
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-00b68e9fdc30d81d6
  privateAddresses:
  - 192.0.2.219
  publicAddresses:
  - 198.51.100.175
  roles:
  - node
  sshUser: ubuntu
- name: i-02b4c8e5803a4dbbf
  privateAddresses:
  - 192.0.2.207
  publicAddresses:
  - 198.51.100.98
  roles:
  - node
  sshUser: ubuntu
- name: i-0949bd1189020e21a
  privateAddresses:
  - 192.0.2.46
  publicAddresses:
  - 198.51.100.129
  roles:
  - node
  sshUser: ubuntu
