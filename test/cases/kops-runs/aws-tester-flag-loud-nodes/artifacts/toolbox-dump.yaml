instances:
- name: i-0fce3790f26ca1e06
  privateAddresses:
  - 192.0.2.20
  publicAddresses:
  - 198.51.100.20
  roles:
  - control-plane
- name: i-0f59109438a4baeda
  privateAddresses:
  - 192.0.2.21
  publicAddresses:
  - 198.51.100.21
  roles:
  - node
- name: i-03b86b693805c4520
  privateAddresses:
  - 192.0.2.22
  publicAddresses:
  - 198.51.100.22
  roles:
  - node
