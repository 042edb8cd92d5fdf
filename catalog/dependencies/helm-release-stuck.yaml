slug: helm-release-stuck
title: An earlier Helm operation on this release did not finish
errorMessage: another operation (install/upgrade/rollback) is in progress
otherMessages:
  - 'UPGRADE FAILED: %q has no deployed releases'
area: dependencies
documentation: >-
  The release's last revision is pending or failed, usually because a job was cancelled, or two ran at once.
solutions:
  - Run `helm history RELEASE`, and make sure that no other job is still deploying it.
  - text: >-
      Then run `helm rollback RELEASE REVISION` to the last deployed revision. If there is none, uninstall the release
      and install it again.
    warning: A rollback changes the running workload, and uninstalling deletes its objects, which can include volumes.
examples:
  match:
    - 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
  noMatch:
    - 'Release "widget" has been upgraded. Happy Helming!'
