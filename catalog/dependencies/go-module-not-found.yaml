slug: go-module-not-found
title: A Go module, or the version asked for, does not exist or is private
errorMessage: 'invalid version: unknown revision'
otherMessages:
  - 'go.mod at revision %s: unknown revision'
  - no matching versions for query
  - '/@v/%s: 404 Not Found'
  - '/@v/%s: 410 Gone'
  - 'verifying %s/lookup/%s: 404 Not Found'
  - 'verifying %s/lookup/%s: 410 Gone'
  - 'invalid version: git ls-remote'
unless:
  - '# get http'
area: dependencies
documentation: The `go` command could not find that version at the proxy or in the module's repository.
commonSituations:
  - The tag or commit is misspelt, was never pushed, or was lost in a force-push.
  - The repository is private, and the job has no `GOPRIVATE` or no credentials for it.
solutions:
  - List what exists with `go list -m -versions MODULE`, and require one of those versions.
  - For a private module, add its path to `GOPRIVATE` and give Git a token that can read it.
examples:
  match:
    - 'go: example.com/widget@v1.9.9: invalid version: unknown revision v1.9.9'
    - 'go: example.com/widget@v9.0.0: reading https://proxy.example.com/example.com/widget/@v/v9.0.0.info: 404 Not Found'
  noMatch:
    - '# get https://proxy.example.com/example.com/@v/list: 404 Not Found (0.051s)'
