slug: ssh-public-key-invalid
title: The SSH key is not a public key of a kind that kOps can use
errorMessage: error parsing SSH public key
otherMessages:
  - error decoding SSH public key
  - error fingerprinting SSH public key
  - AWS can only import RSA
  - Key is not in valid OpenSSH public key format
area: api-access
products: [kops]
documentation: >-
  kOps needs one public key in OpenSSH's one-line format. AWS imports only RSA and Ed25519 keys, and older kOps
  releases only RSA.
commonSituations:
  - The file is the private key, such as a `.pem` from the EC2 console.
  - The key is ECDSA, or was exported from PuTTY in another format.
solutions:
  - Derive the public key with `ssh-keygen -y -f <private-key> > key.pub`, and pass that file.
  - If the output that you shared holds a private key, replace that key.
links:
  - title: SSH access
    url: https://kops.sigs.k8s.io/security/#ssh-access
filePath: pkg/pki/sshkey.go
examples:
  match:
    - 'error adding SSH public key: error fingerprinting SSH public key: error decoding SSH public key: "example" err: illegal base64 data at input byte 4'
    - 'unexpected type of SSH key (*ecdsa.PublicKey); AWS can only import RSA and ed25519 keys'
