slug: dump-incomplete
title: Some logs could not be collected from the cluster
errorMessage: 'error dumping node %s:'
otherMessages:
  - could not dump node
  - Dumping cluster logs at the start of Down() failed
  - 'kops toolbox dump failed:'
  - 'cluster manifest dump failed:'
  - dumplogs.go:%d] Failed to get
  - dumping node not registered in kubernetes
area: e2e
role: harmless
products: [kops]
documentation: >-
  The dump tries a fixed list of files and commands on every machine, and notes each one that is absent or unreachable.
  It runs after the result is decided, and carries on.
filePath: pkg/dump/dumper.go
examples:
  match:
    - 'W0301 10:00:00.000000 4100 dumper.go:320] error dumping node i-0a1b2c3d4e5f60718: error executing command "sudo cat /var/log/etcd.log": Process exited with status 1'
    - 'W0301 10:00:00.000000 4100 dumplogs.go:140] Failed to get csidrivers: exit status 1'
