instances:
- name: i-0a2da1409f34d29d9
  privateAddresses:
  - 192.0.2.140
  publicAddresses:
  - 198.51.100.127
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-025335c237dbb9dd7
  privateAddresses:
  - 192.0.2.61
  publicAddresses:
  - 198.51.100.243
  roles:
  - node
  sshUser: ubuntu
- name: i-0ad9f9df0cbd6c6e3
  privateAddresses:
  - 192.0.2.226
  publicAddresses:
  - 198.51.100.222
  roles:
  - node
  sshUser: ubuntu
- name: i-089345dd2e526d780
  privateAddresses:
  - 192.0.2.50
  publicAddresses:
  - 198.51.100.230
  roles:
  - node
  sshUser: ubuntu
