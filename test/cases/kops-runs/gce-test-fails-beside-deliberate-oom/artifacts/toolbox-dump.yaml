instances:
- name: control-plane-b16ed
  privateAddresses:
  - 192.0.2.20
  publicAddresses:
  - 198.51.100.20
  roles:
  - control-plane
- name: nodes-06e36
  privateAddresses:
  - 192.0.2.21
  publicAddresses:
  - 198.51.100.21
  roles:
  - node
- name: nodes-29874
  privateAddresses:
  - 192.0.2.22
  publicAddresses:
  - 198.51.100.22
  roles:
  - node
