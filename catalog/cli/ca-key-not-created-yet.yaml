slug: ca-key-not-created-yet
title: kOps looked for a CA key before creating it
errorMessage: CA private key was not found
area: cli
role: harmless
products: [kops]
documentation: kOps prints this for each CA of a new cluster, just before it generates the key.
examples:
  match:
    - 'W0301 10:00:00.000000 4100 vfs_keystorereader.go:143] CA private key was not found'
