slug: sysctl-rejected
title: nodeup cannot apply a kernel setting
errorMessage: 'error running task "File//etc/sysctl.d/%serror executing command'
area: node
products: [kops]
documentation: >-
  `sysctl --system` failed, so nodeup keeps retrying. Its output, in or after this line, names the setting.
solutions:
  - text: >-
      Correct or remove that item in `spec.sysctlParameters` of the cluster or the instance group. This kernel may not
      have it, or its module may not be loaded.
    applies: rolling-update
examples:
  match:
    - 'error running task "File//etc/sysctl.d/99-k8s-general.conf" (9m59s remaining to succeed): error executing command "sysctl --system": exit status 255'
  noMatch:
    - 'Executing task "File//etc/sysctl.d/99-k8s-general.conf"'
