slug: dependency-review-failed
title: Dependency review found vulnerable packages
errorMessage: Dependency review detected vulnerable packages
area: checks
role: symptom
symptomOf: [vulnerable-package]
deterministic: true
documentation: The step lists each package with its advisory, above this line.
solutions:
  - >-
    Move each listed package to a version that its advisory calls patched. If an advisory does not apply, add its id to
    the action's `allow-ghsas`.
examples:
  match:
    - '##[error]Dependency review detected vulnerable packages.'
  noMatch:
    - 'Dependency review did not detect any vulnerable packages with severity level "low" or higher.'
