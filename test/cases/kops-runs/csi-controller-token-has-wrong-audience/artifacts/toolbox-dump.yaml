instances:
- name: i-07f4e0fab3077a2a5
  privateAddresses:
  - 192.0.2.235
  publicAddresses:
  - 198.51.100.63
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-01177a7fbc473c44f
  privateAddresses:
  - 192.0.2.18
  publicAddresses:
  - 198.51.100.150
  roles:
  - node
  sshUser: ubuntu
- name: i-07815a982ebf278b2
  privateAddresses:
  - 192.0.2.181
  publicAddresses:
  - 198.51.100.137
  roles:
  - node
  sshUser: ubuntu
- name: i-03aeff942a5391c90
  privateAddresses:
  - 192.0.2.14
  publicAddresses:
  - 198.51.100.155
  roles:
  - node
  sshUser: ubuntu
