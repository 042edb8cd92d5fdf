slug: nodeup-service-failed
title: nodeup cannot start a systemd service
errorMessage: 'error doing systemd restart %s: exit status'
captures: [unit]
otherMessages:
  - 'error doing systemd start %s: exit status'
  - error doing 'systemctl
area: nodeup
role: symptom
transient: true
recoveredBy:
  - 'nodeup[%d]: success'
distinguishedBy: [unit]
products: [kops]
documentation: >-
  systemd refused to start or enable the unit, or the unit failed at once. The reason is in the unit's own journal.
commonSituations:
  - A script in `spec.hooks` exits with an error.
  - containerd or Docker rejects a setting from the spec.
solutions:
  - where: issue
    text: On the machine, run `sudo journalctl -u {unit} -n 50`.
  - where: ci
    text: Search for {unit} in the machine's `journal.log` in the artifacts of `kops toolbox dump`.
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u {unit} -n 50` on the machine
    unlessPresent: [Main process exited]
filePath: upup/pkg/fi/nodeup/nodetasks/service.go
examples:
  match:
    - 'error running task "Service/containerd.service" (9m50s remaining to succeed): error doing systemd restart containerd.service: exit status 1'
