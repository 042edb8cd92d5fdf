slug: channel-unreadable
title: kOps cannot load its release channel
errorMessage: 'error reading channel "%s":'
captures: [channel]
otherMessages:
  - 'error parsing channel "%s":'
  - message: 'error loading channel "%s":'
    captures: [_]
area: cli
products: [kops]
documentation: >-
  kOps downloads the channel, by default from `raw.githubusercontent.com`, to choose Kubernetes versions and images.
commonSituations:
  - This computer has no route to GitHub, or needs a proxy.
  - '`--channel` or `spec.channel` has a wrong name or address.'
solutions:
  - Run `curl -sSI {channel}` where kOps runs, and set `HTTPS_PROXY` if the network needs one.
  - Without internet access, host a copy of the channel file and put its URL in `spec.channel`.
needs: [commands]
filePath: pkg/apis/kops/channel.go
examples:
  match:
    - 'error reading channel "https://channels.example.com/stable": unexpected response code "404 Not Found"'
