instances:
- name: i-0d7c1efc8710fb7b2
  privateAddresses:
  - 192.0.2.20
  publicAddresses:
  - 198.51.100.20
  roles:
  - control-plane
- name: i-09b7b907cd421faac
  privateAddresses:
  - 192.0.2.21
  publicAddresses:
  - 198.51.100.21
  roles:
  - node
- name: i-0472c09be79216580
  privateAddresses:
  - 192.0.2.22
  publicAddresses:
  - 198.51.100.22
  roles:
  - node
