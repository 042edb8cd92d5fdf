slug: json-log-format-flags
title: The controller manager or the scheduler exits when its logs are set to JSON
errorMessage: "Non-default format doesn't honor flag: logtostderr"
otherMessages:
  - "Non-default format doesn't honor flag: alsologtostderr"
area: control-plane
deterministic: true
products: [kops]
bug:
  fixedIn: [1.23.4, 1.24.2, 1.25.0-beta.1]
  pullRequests: [14115]
documentation: 'kOps passed flags for text logs even with `logFormat: json`, and Kubernetes refuses the two together.'
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or remove `logFormat` from `spec.kubeControllerManager`, `spec.kubeScheduler` and `spec.kubeAPIServer`.
    applies: rolling-update
examples:
  match:
    - 'Error: [format: Invalid value: "json": Non-default format doesn''t honor flag: alsologtostderr]'
  noMatch:
    - 'format: Invalid value: "json": Non-default format doesn''t honor flag: vmodule'
