slug: key-does-not-match-certificate
title: A certificate and its private key do not belong together
errorMessage: 'tls: private key does not match public key'
area: control-plane
documentation: >-
  The program was given a key from one pair and a certificate from another, or a chain that does not begin with its own
  certificate.
solutions:
  - >-
    Compare `openssl x509 -noout -pubkey -in CERT` with `openssl pkey -pubout -in KEY`, and supply the pair that
    matches.
examples:
  match:
    - '"command failed" err="tls: private key does not match public key"'
  noMatch:
    - '"Loaded a new cert/key pair" name="serving-cert"'
