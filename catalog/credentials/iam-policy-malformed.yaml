slug: iam-policy-malformed
title: IAM rejected a policy document
errorMessage: MalformedPolicyDocument
otherMessages:
  - additionalPolicy %q is invalid
area: credentials
documentation: >-
  A policy is not valid JSON, or holds an action, resource or principal that IAM does not accept. The rest of the
  message says which.
commonSituations:
  - products: [kops]
    text: >-
      An entry of `spec.additionalPolicies` is a whole policy document, where kOps expects only its list of
      statements.
  - An ARN is mistyped, or says `arn:aws:` in GovCloud or China.
solutions:
  - products: [kops]
    text: >-
      Write each entry of `spec.additionalPolicies` as a JSON array of statements, each with `Effect`, `Action` and
      `Resource`.
  - >-
    Check a whole document with `aws accessanalyzer validate-policy --policy-type IDENTITY_POLICY --policy-document
    file://policy.json`.
needs: [manifest]
links:
  - title: Adding policies to instance roles
    url: https://kops.sigs.k8s.io/iam_roles/#adding-additional-policies
examples:
  match:
    - 'error creating/updating IAMRolePolicy: MalformedPolicyDocument: Syntax errors in policy.'
    - 'additionalPolicy "node" is invalid: error parsing IAM statements: unexpected end of JSON input'
