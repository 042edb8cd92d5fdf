slug: terraform-state-store-unsupported
title: The Terraform target cannot write files to this kind of state store
errorMessage: must be of a type that can render in Terraform
area: terraform
deterministic: true
products: [kops]
documentation: >-
  Since 1.22, kOps turns the files that it keeps in the state store into Terraform resources. It can do that for
  buckets such as S3 and GCS, but not for a local `file://` store.
solutions:
  - >-
    Use a bucket as the state store, and as `spec.configBase`. Machines cannot read a local one in any case.
  - warning: kOps then changes those files at once, before any `terraform apply`.
    text: >-
      To review the output only, export `KOPS_FEATURE_FLAGS=-TerraformManagedFiles`, so that kOps writes those files
      itself.
links:
  - title: Local state stores
    url: https://kops.sigs.k8s.io/state/#local-filesystem-state-stores
filePath: upup/pkg/fi/fitasks/managedfile.go
examples:
  match:
    - 'error running task "ManagedFile/kops-version.txt" (9m59s remaining to succeed): path "/tmp/state/dev.example.com/kops-version.txt" must be of a type that can render in Terraform'
