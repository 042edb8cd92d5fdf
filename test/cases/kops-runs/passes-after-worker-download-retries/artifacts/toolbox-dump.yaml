instances:
- name: control-plane-us-east4-b-fdr9
  privateAddresses:
  - 192.0.2.191
  publicAddresses:
  - 198.51.100.212
  roles:
  - control-plane
  sshUser: ubuntu
- name: nodes-us-east4-b-g8n5
  privateAddresses:
  - 192.0.2.153
  publicAddresses:
  - 198.51.100.130
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-8cr2
  privateAddresses:
  - 192.0.2.211
  publicAddresses:
  - 198.51.100.188
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-h8v9
  privateAddresses:
  - 192.0.2.165
  publicAddresses:
  - 198.51.100.176
  roles:
  - node
  sshUser: ubuntu
