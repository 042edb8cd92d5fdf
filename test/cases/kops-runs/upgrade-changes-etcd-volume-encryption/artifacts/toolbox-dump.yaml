instances:
- name: i-0cd8f5b12afce990d
  privateAddresses:
  - 192.0.2.209
  publicAddresses:
  - 198.51.100.60
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-0bc6bc6234f44c0d2
  privateAddresses:
  - 192.0.2.163
  publicAddresses:
  - 198.51.100.112
  roles:
  - node
  sshUser: ubuntu
- name: i-0d66d6227884f59ea
  privateAddresses:
  - 192.0.2.72
  publicAddresses:
  - 198.51.100.87
  roles:
  - node
  sshUser: ubuntu
- name: i-0555eb35a4f12e9ec
  privateAddresses:
  - 192.0.2.188
  publicAddresses:
  - 198.51.100.48
  roles:
  - node
  sshUser: ubuntu
