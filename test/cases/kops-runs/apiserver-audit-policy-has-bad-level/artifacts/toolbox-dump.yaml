instances:
- name: i-00a4bd90af0454dbe
  privateAddresses:
  - 192.0.2.220
  publicAddresses:
  - 198.51.100.227
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-0d43e1c7e8f2bd5a4
  privateAddresses:
  - 192.0.2.204
  publicAddresses:
  - 198.51.100.60
  roles:
  - node
  sshUser: ubuntu
- name: i-08032eba2912d33e0
  privateAddresses:
  - 192.0.2.236
  publicAddresses:
  - 198.51.100.234
  roles:
  - node
  sshUser: ubuntu
- name: i-03495f0ae257e8cc5
  privateAddresses:
  - 192.0.2.163
  publicAddresses:
  - 198.51.100.129
  roles:
  - node
  sshUser: ubuntu
