instances:
- name: i-010805438b56424d6
  privateAddresses:
  - 192.0.2.245
  publicAddresses:
  - 198.51.100.178
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-00c975208119c5280
  privateAddresses:
  - 192.0.2.22
  publicAddresses:
  - 198.51.100.151
  roles:
  - node
  sshUser: ubuntu
- name: i-07c02871cad948f12
  privateAddresses:
  - 192.0.2.38
  publicAddresses:
  - 198.51.100.245
  roles:
  - node
  sshUser: ubuntu
- name: i-0d17ce478d2c4002a
  privateAddresses:
  - 192.0.2.114
  publicAddresses:
  - 198.51.100.132
  roles:
  - node
  sshUser: ubuntu
