instances:
- name: i-08c9dfc1048a14b0d
  privateAddresses:
  - 192.0.2.43
  publicAddresses:
  - 198.51.100.217
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-0c34cc7d0684ee19d
  privateAddresses:
  - 192.0.2.184
  publicAddresses:
  - 198.51.100.230
  roles:
  - node
  sshUser: ubuntu
- name: i-0d10d407124d98a38
  privateAddresses:
  - 192.0.2.139
  publicAddresses:
  - 198.51.100.66
  roles:
  - node
  sshUser: ubuntu
- name: i-07f5ded7f0cd30f1e
  privateAddresses:
  - 192.0.2.165
  publicAddresses:
  - 198.51.100.193
  roles:
  - node
  sshUser: ubuntu
