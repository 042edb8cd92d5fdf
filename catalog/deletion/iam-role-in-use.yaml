slug: iam-role-in-use
title: An IAM role or policy cannot be deleted while it is attached
errorMessage: 'DeleteConflict: Cannot delete'
area: deletion
transient: true
recoveredBy:
  - 'Deleted cluster:'
clouds: [aws]
documentation: >-
  IAM deletes a role only once it has no policies and is in no instance profile. Usually a person or an
  account-wide automation attached something to one of the cluster's roles.
solutions:
  - >-
    List what is attached with `aws iam list-attached-role-policies --role-name <role>` and `aws iam
    list-instance-profiles-for-role --role-name <role>`.
  - text: >-
      Remove it with `aws iam detach-role-policy` or `aws iam remove-role-from-instance-profile`, then repeat the
      deletion.
    warning: Whatever still uses the role loses those permissions.
examples:
  match:
    - 'iam-role:nodes.dev.example.com	error deleting resources, will retry: error deleting IAM role "nodes.dev.example.com": DeleteConflict: Cannot delete entity, must detach all policies first.'
