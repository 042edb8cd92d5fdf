instances:
- name: i-0261c2a9085589e38
  privateAddresses:
  - 192.0.2.121
  publicAddresses:
  - 198.51.100.161
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-0e58dba20ec2e5c68
  privateAddresses:
  - 192.0.2.39
  publicAddresses:
  - 198.51.100.236
  roles:
  - node
  sshUser: ubuntu
- name: i-0fea6d6951af740b8
  privateAddresses:
  - 192.0.2.86
  publicAddresses:
  - 198.51.100.83
  roles:
  - node
  sshUser: ubuntu
- name: i-08c2049a191316e6c
  privateAddresses:
  - 192.0.2.128
  publicAddresses:
  - 198.51.100.42
  roles:
  - node
  sshUser: ubuntu
