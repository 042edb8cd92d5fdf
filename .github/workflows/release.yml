# Releases the default branch under the version in package.json, and moves v1 to it.
name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  # Among all else, this rebuilds the bundle and fails if the committed dist/ differs.
  check:
    if: github.ref_name == github.event.repository.default_branch
    uses: ./.github/workflows/ci.yml

  # It can write, so it installs nothing.
  tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Tag the version and move v1
        run: |
          version=$(node --print 'require("./package.json").version')
          if [[ ! $version =~ ^[01]\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::v1 must not move to $version, which is a pre-release or a new major version."
            exit 1
          fi
          if git ls-remote --exit-code --tags origin "v$version"; then
            echo "::error::v$version is released already. Raise the version in package.json, and rebuild the bundle."
            exit 1
          fi
          git push --atomic origin "HEAD:refs/tags/v$version" +HEAD:refs/tags/v1
