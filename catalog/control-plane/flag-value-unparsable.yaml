slug: flag-value-unparsable
title: A flag was given a value of the wrong kind
errorMessage: 'invalid argument %q for "--%s" flag:'
captures: [value, flag]
distinguishedBy: [flag]
area: control-plane
symptomOf: [feature-gate-rejected, kubelet-config-invalid]
generic: true
deterministic: true
documentation: The program cannot read `{value}` as a value for `--{flag}`, and exits before doing anything.
solutions:
  - >-
    Correct the value. The end of the line says what was expected, such as a whole number or a duration with its unit.
examples:
  match:
    - 'Error: invalid argument "30" for "--request-timeout" flag: time: missing unit in duration "30"'
  noMatch:
    - 'mount: invalid argument'
