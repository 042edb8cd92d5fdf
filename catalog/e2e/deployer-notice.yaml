slug: deployer-notice
title: kubetest2-kops noted something that it can do without
errorMessage: failed to get external ip from
otherMessages:
  - Azure env var %q not found or empty
  - DO env var %q not found or empty
  - cluster dump reported no SSH user
unless:
  - 'Error:'
area: e2e
role: harmless
products: [kops]
documentation: >-
  The deployer asks the GCE metadata service for its own address before it tries other services, and lists the optional
  variables that are not set. Both are routine.
filePath: tests/e2e/pkg/util/publicip.go
examples:
  match:
    - '2025/03/01 10:00:00 failed to get external ip from metadata service: request returned 404'
    - 'W0301 10:00:00.000000 4100 common.go:250] Azure env var "AZURE_TENANT_ID" not found or empty'
