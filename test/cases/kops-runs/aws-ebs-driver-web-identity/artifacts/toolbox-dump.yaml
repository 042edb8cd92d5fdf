instances:
- name: i-0b53ac2983546f431
  privateAddresses:
  - 192.0.2.20
  publicAddresses:
  - 198.51.100.20
  roles:
  - control-plane
- name: i-0b04e465a6506810e
  privateAddresses:
  - 192.0.2.21
  publicAddresses:
  - 198.51.100.21
  roles:
  - node
- name: i-013b77199c0d7745a
  privateAddresses:
  - 192.0.2.22
  publicAddresses:
  - 198.51.100.22
  roles:
  - node
