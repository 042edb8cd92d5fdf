slug: process-killed
title: A process was killed, most likely for lack of memory
errorMessage: Process completed with exit code 137
otherMessages:
  - 'compile: signal: killed'
  - 'link: signal: killed'
area: runner
role: symptom
symptomOf: [step-timed-out, job-cancelled, runner-lost]
generic: true
documentation: >-
  The process got SIGKILL, so it could print no error of its own. On a CI machine that usually comes from the kernel's
  out-of-memory killer, and sometimes from a timeout.
solutions:
  - To confirm it, have the job run `sudo dmesg | grep -i 'out of memory'` when it fails.
  - Run fewer things at once, as with `go build -p 2` or `make -j2`, or use a larger runner.
examples:
  match:
    - '##[error]Process completed with exit code 137.'
    - 'go build example.com/app: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed'
