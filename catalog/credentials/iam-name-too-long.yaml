slug: iam-name-too-long
title: The name of an IAM role would be longer than 64 characters
errorMessage: role name length must be equal to 64 or less
otherMessages:
  - "at 'roleName' failed to satisfy constraint: Member must have length less than"
area: credentials
deterministic: true
clouds: [aws]
documentation: IAM limits a role's name to 64 characters.
commonSituations:
  - products: [kops]
    text: kOps builds the names of roles from the cluster's name, and from a service account's name and namespace.
solutions:
  - products: [kops]
    text: Upgrade to kOps 1.24 or later, which shortens long role names itself.
  - For a role that you name yourself, or a cluster that has not been built yet, choose a shorter name.
filePath: upup/pkg/fi/cloudup/awstasks/iamrole.go
examples:
  match:
    - "error creating IAMRole: ValidationError: 1 validation error detected: Value 'masters.a-long-name.example.com' at 'roleName' failed to satisfy constraint: Member must have length less than or equal to 64"
    - 'role name length must be equal to 64 or less: "masters.a-long-name.example.com"'
