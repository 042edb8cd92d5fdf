instances:
- name: i-02fc7c25195c4397b
  privateAddresses:
  - 192.0.2.20
  publicAddresses:
  - 198.51.100.20
  roles:
  - control-plane
- name: i-03dc6342b776b6aab
  privateAddresses:
  - 192.0.2.21
  publicAddresses:
  - 198.51.100.21
  roles:
  - node
- name: i-056bd381338d7ed96
  privateAddresses:
  - 192.0.2.22
  publicAddresses:
  - 198.51.100.22
  roles:
  - node
