instances:
- name: i-084ddba1e4faad674
  privateAddresses:
  - 192.0.2.113
  publicAddresses:
  - 198.51.100.154
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-01ff66a99f0a7276c
  privateAddresses:
  - 192.0.2.135
  publicAddresses:
  - 198.51.100.132
  roles:
  - node
  sshUser: ubuntu
- name: i-0290229120d15516f
  privateAddresses:
  - 192.0.2.136
  publicAddresses:
  - 198.51.100.153
  roles:
  - node
  sshUser: ubuntu
- name: i-0cd2f204dfd1f474e
  privateAddresses:
  - 192.0.2.83
  publicAddresses:
  - 198.51.100.89
  roles:
  - node
  sshUser: ubuntu
