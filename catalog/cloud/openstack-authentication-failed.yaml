slug: openstack-authentication-failed
title: Signing in to OpenStack failed
errorMessage: error building openstack authenticated client
otherMessages:
  - error building openstack provider client
  - You must provide exactly one of DomainID or DomainName
  - You must provide a password to authenticate
  - Missing environment variable [OS_
  - Missing one of the following environment variables [OS_
  - The request you have made requires authentication
  - region not provided in OS_REGION_NAME
  - 'error loading config file: open %s.openstack/config'
area: cloud
documentation: >-
  kOps and the cluster's machines sign in to Keystone with the `OS_*` variables that were set when kOps ran. It falls
  back to `~/.openstack/config`, and does not read `clouds.yaml`.
commonSituations:
  - text: The RC file was not sourced in this shell, or lacks `OS_DOMAIN_NAME` or `OS_REGION_NAME`.
    printedBy:
      - shell
  - The password or application credential has changed or expired.
  - Keystone cannot be reached, or its certificate is not trusted.
solutions:
  - text: Source the project's RC file, and test it with `openstack token issue`.
    printedBy:
      - shell
  - >-
    With a user name and password, also export `OS_DOMAIN_NAME`; `OS_USER_DOMAIN_NAME` is not enough. An application
    credential needs neither.
  - warning: Replacing the machine destroys it.
    text: >-
      If the error comes from a machine, export working credentials for the update, and replace the machine afterwards.
    applies: update
links:
  - title: kOps on OpenStack
    url: https://kops.sigs.k8s.io/getting_started/openstack/#source-your-openstack-rc
examples:
  match:
    - 'error building openstack authenticated client: Authentication failed'
    - 'error loading config file: open /home/dev/.openstack/config: no such file or directory'
