slug: terraform-s3-object-empty-values
title: The generated Terraform gives S3 objects an empty encryption or ACL
errorMessage: 'Error: expected server_side_encryption to be one of'
otherMessages:
  - 'Error: expected acl to be one of'
area: terraform
deterministic: true
products: [kops]
clouds: [aws]
when:
  shows:
    - 'server_side_encryption = ""'
    - 'acl                    = ""'
bug:
  introducedIn: '1.30'
  fixedIn: [1.30.2, 1.31.0-alpha.1]
  pullRequests: [16818]
  otherCause: >-
    Files that an older kOps generated keep the fault until you generate them again, and your own Terraform may have it
    too.
documentation: kOps wrote `""` where it should have left the argument out, and the AWS provider rejects that.
solutions:
  - text: Generate the files again with a kOps that has the fix.
    lacksFix: true
  - Or delete the lines that set `acl` or `server_side_encryption` to `""`.
examples:
  match:
    - '│ Error: expected server_side_encryption to be one of ["AES256" "aws:kms" "aws:kms:dsse"], got '
  noMatch:
    - '│ Error: expected storage_class to be one of ["STANDARD"], got cold'
