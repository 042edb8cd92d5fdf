slug: nodeup-image-load-failed
title: nodeup cannot load a container image into the runtime
errorMessage: error loading docker image with
otherMessages:
  - error pulling docker image with
area: nodeup
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
products: [kops]
documentation: >-
  nodeup imports or pulls some images itself before the kubelet starts. It fails until containerd is up, so a few of
  these during boot are normal.
commonSituations:
  - containerd or Docker did not start.
  - The registry cannot be reached or needs credentials.
solutions:
  - where: issue
    text: >-
      On the machine, run `sudo journalctl -u containerd -n 50`, then try the command that this message quotes.
  - where: ci
    text: Read `containerd.log` in the machine's folder of the `kops toolbox dump` artifacts.
needs: [manifest]
filePath: upup/pkg/fi/nodeup/nodetasks/load_image.go
examples:
  match:
    - 'error running task "LoadImage.0" (9m50s remaining to succeed): error loading docker image with ''ctr --namespace k8s.io images import /tmp/image.tar'': exit status 1'
