instances:
- name: i-054016b41f4cae469
  privateAddresses:
  - 192.0.2.37
  publicAddresses:
  - 198.51.100.75
  roles:
  - control-plane
  sshUser: ubuntu
- name: i-08ec90192e6f69db6
  privateAddresses:
  - 192.0.2.52
  publicAddresses:
  - 198.51.100.47
  roles:
  - node
  sshUser: ubuntu
- name: i-0fbdaccd84f6fa81f
  privateAddresses:
  - 192.0.2.187
  publicAddresses:
  - 198.51.100.26
  roles:
  - node
  sshUser: ubuntu
- name: i-05e33f266bc33b0a9
  privateAddresses:
  - 192.0.2.247
  publicAddresses:
  - 198.51.100.173
  roles:
  - node
  sshUser: ubuntu
