slug: ssh-key-ed25519-rejected
title: This kOps accepts only RSA keys for SSH on AWS
errorMessage: 'unexpected type of SSH key%sed25519%sAWS can only import RSA keys'
area: api-access
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.21.5, 1.22.5, 1.23.0, 1.24.0-alpha.3]
  pullRequests: [13304]
documentation: EC2 takes ed25519 keys too, and kOps learnt that later.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or give `--ssh-public-key` an RSA key.
examples:
  match:
    - 'error computing fingerprint for SSH public key: unexpected type of SSH key ("ssh.ed25519PublicKey"); AWS can only import RSA keys'
  noMatch:
    - 'unexpected type of SSH key (*ssh.ecdsaPublicKey); AWS can only import RSA and ed25519 keys'
