slug: iam-role-in-use
title: An IAM role or policy cannot be deleted while it is attached
errorMessage: 'DeleteConflict: Cannot delete'
area: deletion
transient: true
recoveredBy:
  - 'Deleted cluster:'
clouds: [aws]
documentation: IAM deletes a role only once it has no policies and is in no instance profile.
commonSituations:
  - products: [kops]
    text: >-
      kOps 1.18 and later detach the policies themselves, so suspect an instance profile that kOps did not make, or an
      automation that attaches a policy again.
solutions:
  - >-
    List what holds it with `aws iam list-instance-profiles-for-role --role-name <role>` and `aws iam
    list-attached-role-policies --role-name <role>`.
  - warning: Whatever still uses the role loses those permissions.
    text: >-
      Remove it with `aws iam remove-role-from-instance-profile` or `aws iam detach-role-policy`, pause any automation
      that puts it back, and repeat the deletion.
examples:
  match:
    - 'iam-role:nodes.dev.example.com	error deleting resources, will retry: error deleting IAM role "nodes.dev.example.com": DeleteConflict: Cannot delete entity, must detach all policies first.'
