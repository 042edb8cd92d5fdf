slug: name-server-unavailable
title: The runner's DNS failed for a well-known host
errorMessage: 'Could not resolve host: github.com'
otherMessages:
  - 'Could not resolve host: %s.githubusercontent.com'
  - 'Could not resolve host: dl.k8s.io'
  - 'dial tcp: lookup proxy.golang.org'
  - 'dial tcp: lookup sum.golang.org'
  - 'dial tcp: lookup api.github.com'
  - 'Error response from daemon: %s dial tcp: lookup registry-1.docker.io'
  - 'Error response from daemon: %s dial tcp: lookup registry.k8s.io'
  - 'Error response from daemon: %s dial tcp: lookup ghcr.io'
  - getaddrinfo EAI_AGAIN registry.npmjs.org
  - getaddrinfo EAI_AGAIN api.github.com
  - "Temporary failure resolving 'azure.archive.ubuntu.com'"
  - "Temporary failure resolving 'archive.ubuntu.com'"
  - "Temporary failure resolving 'deb.debian.org'"
unless:
  # A cluster's machines have the DNS that the job gave them.
  - nodeup
  - cloud-init
  - kubelet
area: runner
infrastructure: true
documentation: The name is right, so the name server failed or could not be reached.
solutions:
  - Run the job again. If this recurs on a self-hosted runner, check its `/etc/resolv.conf` and its way out to port 53.
examples:
  match:
    - "fatal: unable to access 'https://github.com/example/clusters/': Could not resolve host: github.com"
    - 'go: example.com/widget@v1.2.0: Get "https://proxy.golang.org/example.com/widget/@v/v1.2.0.mod": dial tcp: lookup proxy.golang.org on 127.0.0.53:53: server misbehaving'
    - 'npm error request to https://registry.npmjs.org/widget failed, reason: getaddrinfo EAI_AGAIN registry.npmjs.org'
  noMatch:
    - "fatal: unable to access 'https://githbu.example/example/clusters/': Could not resolve host: githbu.example"
    - 'dial tcp: lookup postgres on 127.0.0.53:53: server misbehaving'
    - 'cloud-init[812]: curl: (6) Could not resolve host: github.com'
