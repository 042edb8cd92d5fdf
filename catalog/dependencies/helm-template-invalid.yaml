slug: helm-template-invalid
title: The Helm chart does not render with these values
errorMessage: 'YAML parse error on %s/templates/%s:'
captures: [_, template]
otherMessages:
  - 'execution error at (%s/templates/%s:'
  - 'parse error at (%s/templates/%s:'
  - 'template: %s/templates/%s:%snil pointer evaluating'
  - values don't meet the specifications of the schema(s)
distinguishedBy: [template]
area: dependencies
deterministic: true
documentation: A template failed, gave invalid YAML, or was given values that the chart does not accept.
solutions:
  - >-
    Run `helm template --debug` with the same chart and values, and mend the template or the value that the error names.
examples:
  match:
    - 'Error: YAML parse error on widget/templates/deployment.yaml: error converting YAML to JSON: yaml: line 31: did not find expected key'
  noMatch:
    - '# Source: widget/templates/deployment.yaml'
