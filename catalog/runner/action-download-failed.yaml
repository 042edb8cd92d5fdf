slug: action-download-failed
title: GitHub did not deliver an action to the runner
errorMessage: Failed to resolve action download info
otherMessages:
  - Failed to download archive '
unless:
  - Unable to resolve action
  - '404'
  - '403'
area: runner
infrastructure: true
documentation: The runner asked GitHub for an action in a `uses:` line, and the request timed out or got a server error.
solutions:
  - >-
    Run the job again. If it repeats, look for an outage on githubstatus.com, or check the route from a self-hosted
    runner to GitHub.
examples:
  match:
    - 'Failed to resolve action download info. Error: Service Unavailable'
    - "##[error]Failed to download archive 'https://api.github.com/repos/example/setup/tarball/0123abc' after 3 attempts."
  noMatch:
    - 'Failed to resolve action download info. Error: Unable to resolve action `example/setup@v99`, unable to find version `v99`'
