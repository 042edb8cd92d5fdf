# Catches a key that kOps would silently drop, before anyone applies it.
name: manifests

on:
  pull_request:
    paths: ['clusters/**']

permissions:
  contents: read

concurrency:
  group: manifests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/kops-triage@v1
        with:
          manifests: clusters/**/*.yaml
          kops-version: '1.30.2'
