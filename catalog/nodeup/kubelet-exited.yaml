slug: kubelet-exited
title: The kubelet keeps exiting
errorMessage: 'kubelet.service: Main process exited, code=exited'
otherMessages:
  - "kubelet.service: Failed with result 'exit-code'"
  - Unit kubelet.service entered failed state
area: nodeup
role: symptom
symptomOf:
  - container-runtime-down
  - kubelet-config-invalid
  - kubelet-reservation-too-large
  - kubelet-cgroup-missing
  - kubelet-kernel-defaults
  - kubelet-checkpoint-stale
  - kubelet-credential-provider-missing
  - service-program-missing
transient: true
recoveredBy:
  - Successfully registered node
documentation: >-
  systemd restarts the kubelet each time it fails. The kubelet's last line before this one gives the reason.
commonSituations:
  - It rejects a flag or a setting.
  - Its configuration or certificates have not been written yet, or the container runtime is down.
solutions:
  - where: issue
    text: >-
      On the machine, run `sudo journalctl -u kubelet -n 50 --no-pager` and look for `command failed` or a line that
      starts with `F`.
  - where: ci
    text: Read the lines before this one in the machine's `kubelet.log`.
needs: [manifest]
ask:
  - text: the output of `sudo journalctl -u kubelet -n 50 --no-pager`
    unlessPresent: ['kubelet[']
examples:
  match:
    - 'systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE'
