slug: unknown-flag
title: The command was given a flag that it does not have
errorMessage: 'unknown flag: --%s'
captures: [flag]
otherMessages:
  - 'unknown shorthand flag:'
mentions:
  - unknown flag
area: cli
symptomOf: [kubelet-unknown-flag, apiserver-unknown-flag]
generic: true
distinguishedBy: [flag]
deterministic: true
documentation: The program rejected its command line before doing anything.
commonSituations:
  - The installed version is older than the flag, or so new that the flag has been removed.
  - The flag belongs to another subcommand, or the subcommand is misspelt.
  - products: [kops]
    text: kOps wrote the command line of this component, and its image is pinned to another version or kOps has a bug.
    printedBy:
      - machine
      - pod
solutions:
  - text: Run the same command with `--help` to list the flags of the version that is installed.
    printedBy:
      - shell
  - products: [kops]
    text: >-
      The kOps website describes the newest release, so compare with `kops version`. For example, `--ipv6` came in 1.24,
      `--set` in 1.25, and `--control-plane-*` replaced `--master-*` in 1.26.
    printedBy:
      - shell
  - where: issue
    products: [kops]
    text: >-
      Most flags of `kops create cluster` exist only there. For an existing cluster, change the field with `kops edit
      cluster`.
    printedBy:
      - shell
  - products: [kops]
    text: >-
      Remove any pinned image or version of that component from the spec, and the field behind the flag. If there is
      neither, try the latest kOps patch release.
    printedBy:
      - machine
      - pod
needs: [commands]
examples:
  match:
    - 'Error: unknown flag: --control-plane-size'
    - "Error: unknown shorthand flag: 'z' in -zones"
