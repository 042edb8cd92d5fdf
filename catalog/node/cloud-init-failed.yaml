slug: cloud-init-failed
title: cloud-init did not run the machine's start-up script
errorMessage: Failed to run module scripts_user
otherMessages:
  - Failed to run module scripts-user
  - No instance datasource found
  - Unhandled non-multipart (text/x-not-multipart) userdata
area: node
role: symptom
symptomOf: [bootstrap-script-download-failed, nodeup-binary-hash-mismatch, disk-full]
documentation: >-
  The user data could not be read, was not recognised, or has a script that failed. If that kept nodeup from starting,
  the machine never joins.
solutions:
  - Read the lines before this one in `cloud-init-output.log`.
  - products: [kops]
    text: >-
      Check the instance group's `additionalUserData`, and that the image runs cloud-init and can reach the metadata
      service.
examples:
  match:
    - 'cc_scripts_user.py[WARNING]: Failed to run module scripts_user (scripts in /var/lib/cloud/instance/scripts)'
  noMatch:
    - 'Cloud-init v. 25.1 finished at Sun, 01 Mar 2026 10:00:00 +0000. Datasource DataSourceEc2Local.'
