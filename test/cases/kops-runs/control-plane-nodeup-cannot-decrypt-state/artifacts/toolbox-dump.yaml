instances:
- name: i-08b673efa6cbcd4bd
  privateAddresses:
  - 192.0.2.92
  publicAddresses:
  - 198.51.100.32
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-0a6d2bd81712d68d9
  privateAddresses:
  - 192.0.2.84
  publicAddresses:
  - 198.51.100.162
  roles:
  - node
  sshUser: ubuntu
- name: i-0c3d3e74c08812021
  privateAddresses:
  - 192.0.2.125
  publicAddresses:
  - 198.51.100.124
  roles:
  - node
  sshUser: ubuntu
- name: i-0b668de4f6f4922fd
  privateAddresses:
  - 192.0.2.41
  publicAddresses:
  - 198.51.100.235
  roles:
  - node
  sshUser: ubuntu
