slug: iam-name-too-long
title: The name of an IAM role would be longer than 64 characters
errorMessage: role name length must be equal to 64 or less
otherMessages:
  - "at 'roleName' failed to satisfy constraint: Member must have length less than"
area: credentials
deterministic: true
clouds: [aws]
documentation: >-
  IAM limits a role's name to 64 characters. kOps builds the names of roles from the cluster's name, and from a
  service account's name and namespace.
solutions:
  - Use a shorter cluster name. A cluster cannot be renamed, so this means creating it anew.
  - products: [kops]
    text: Or use a recent kOps, which shortens long role names.
filePath: upup/pkg/fi/cloudup/awstasks/iamrole.go
examples:
  match:
    - "error creating IAMRole: ValidationError: 1 validation error detected: Value 'masters.a-long-name.example.com' at 'roleName' failed to satisfy constraint: Member must have length less than or equal to 64"
    - 'role name length must be equal to 64 or less: "masters.a-long-name.example.com"'
