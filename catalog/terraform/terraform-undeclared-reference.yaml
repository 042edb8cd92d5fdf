slug: terraform-undeclared-reference
title: The Terraform configuration refers to something that it does not declare
errorMessage: 'Error: Reference to undeclared'
otherMessages:
  - message: An input variable with the name %q has not been declared
    captures: [name]
  - message: A local value with the name %q has not been declared
    captures: [name]
  - message: resource %q %q has not been declared in
    captures: [_, name]
  - message: No module call named %q is declared in
    captures: [name]
area: terraform
generic: true
distinguishedBy: [name]
deterministic: true
documentation: A name must be declared in the module that uses it. The error gives the file and line of the use.
solutions:
  - If Terraform asks `Did you mean`, take its suggestion. Otherwise declare the name in that module, or remove its use.
examples:
  match:
    - 'Error: Reference to undeclared input variable'
    - 'An input variable with the name "region" has not been declared.'
    - 'A managed resource "aws_vpc" "main" has not been declared in the root module.'
  noMatch:
    - 'Warning: Value for undeclared variable'
