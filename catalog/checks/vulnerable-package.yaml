slug: vulnerable-package
title: The change brings in a dependency with a known vulnerability
errorMessage: ' » %s@%s – %s (critical severity)'
captures: [package, version, _]
otherMessages:
  - ' » %s@%s – %s (high severity)'
  - ' » %s@%s – %s (moderate severity)'
  - ' » %s@%s – %s (low severity)'
distinguishedBy: [package]
area: checks
deterministic: true
documentation: Dependency review found an advisory for `{package}` {version}, which this change adds or updates.
solutions:
  - >-
    Move `{package}` to a version that the advisory calls patched. If the advisory does not apply, add its id to the
    action's `allow-ghsas`.
examples:
  match:
    - 'go.mod » example.com/widget@0.3.0 – Path traversal in the archive reader (high severity)'
  noMatch:
    - '3 vulnerabilities found (high severity)'
