slug: addons-apply-needs-yes
title: '`kops toolbox addons apply` asks for `--yes` but does not have that flag'
errorMessage: 'Error: unknown flag: --yes'
area: cli
deterministic: true
products: [kops]
when:
  shows:
    - toolbox addons apply
bug:
  introducedIn: '1.26'
  fixedIn: [1.33.0-beta.1]
  pullRequests: [17429]
documentation: The flag was never registered, so the command could only preview.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
examples:
  match:
    - 'Error: unknown flag: --yes'
  noMatch:
    - 'Error: unknown flag: --dry-run'
