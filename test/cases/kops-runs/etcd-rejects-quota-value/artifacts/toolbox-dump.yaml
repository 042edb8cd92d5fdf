instances:
- name: control-plane-us-east4-b-f6j9
  privateAddresses:
  - 192.0.2.44
  publicAddresses:
  - 198.51.100.218
  roles:
  - control-plane
  sshUser: ubuntu
- name: nodes-us-east4-b-tlrm
  privateAddresses:
  - 192.0.2.38
  publicAddresses:
  - 198.51.100.42
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-gk48
  privateAddresses:
  - 192.0.2.96
  publicAddresses:
  - 198.51.100.149
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-76sp
  privateAddresses:
  - 192.0.2.50
  publicAddresses:
  - 198.51.100.225
  roles:
  - node
  sshUser: ubuntu
