slug: kops-binary-unusable
title: The kops file is not a program that this machine can run
errorMessage: 'kops: cannot execute binary file'
otherMessages:
  - 'kops: exec format error'
  - 'exec format error: kops'
  - 'kops: line 1: Not: command not found'
area: cli
products: [kops]
documentation: >-
  The file is built for another operating system or processor, or is an error page that was saved in place of the
  binary. `Not: command not found` is the shell trying to run the words "Not Found".
solutions:
  - Compare `file "$(command -v kops)"` with `uname -sm`.
  - >-
    Download the matching file, such as `kops-linux-amd64` or `kops-darwin-arm64`, with `curl -fL`, so that a wrong
    address fails. Release tags start with `v`.
links:
  - title: Installing kOps
    url: https://kops.sigs.k8s.io/getting_started/install/
examples:
  match:
    - 'bash: /usr/local/bin/kops: cannot execute binary file: Exec format error'
    - 'zsh: exec format error: kops'
    - '/usr/local/bin/kops: line 1: Not: command not found'
