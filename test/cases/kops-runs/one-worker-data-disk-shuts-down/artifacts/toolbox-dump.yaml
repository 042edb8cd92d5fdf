instances:
- name: i-0cc8b4945a383f567
  privateAddresses:
  - 192.0.2.235
  publicAddresses:
  - 198.51.100.96
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-028ee2ec1d8116fcd
  privateAddresses:
  - 192.0.2.206
  publicAddresses:
  - 198.51.100.170
  roles:
  - node
  sshUser: ubuntu
- name: i-06d52b7e40323a2b3
  privateAddresses:
  - 192.0.2.196
  publicAddresses:
  - 198.51.100.12
  roles:
  - node
  sshUser: ubuntu
- name: i-09d34691b2c35f591
  privateAddresses:
  - 192.0.2.79
  publicAddresses:
  - 198.51.100.82
  roles:
  - node
  sshUser: ubuntu
