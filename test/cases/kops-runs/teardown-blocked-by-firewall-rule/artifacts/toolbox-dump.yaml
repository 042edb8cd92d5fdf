instances:
- name: control-plane-us-east4-b-xk6p
  privateAddresses:
  - 192.0.2.58
  publicAddresses:
  - 198.51.100.168
  roles:
  - control-plane
  sshUser: ubuntu
- name: nodes-us-east4-b-jjvv
  privateAddresses:
  - 192.0.2.20
  publicAddresses:
  - 198.51.100.91
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-qfd9
  privateAddresses:
  - 192.0.2.170
  publicAddresses:
  - 198.51.100.96
  roles:
  - node
  sshUser: ubuntu
- name: nodes-us-east4-b-9zzg
  privateAddresses:
  - 192.0.2.199
  publicAddresses:
  - 198.51.100.12
  roles:
  - node
  sshUser: ubuntu
