slug: auth-provider-unknown
title: The kubeconfig uses an auth provider that this client lacks
errorMessage: no Auth Provider found for name %q
captures: [provider]
area: api-access
distinguishedBy: [provider]
documentation: >-
  The kubeconfig's user has an `auth-provider` section for `{provider}`, and that plugin is not built into the program
  that read it.
solutions:
  - Replace the section with an `exec` credential plugin, such as kubelogin for OIDC.
  - products: [kops]
    versions: '>=1.22'
    text: 'Or let kOps use an admin certificate: `kops export kubeconfig --name {cluster} --admin`.'
    printedBy:
      - shell
examples:
  match:
    - 'Cannot build kubernetes api client for "dev.example.com": No Auth Provider found for name "oidc"'
