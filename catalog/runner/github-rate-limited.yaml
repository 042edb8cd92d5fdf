slug: github-rate-limited
title: GitHub's API rate limit has been reached
errorMessage: API rate limit exceeded for
otherMessages:
  - You have exceeded a secondary rate limit
area: runner
infrastructure: true
documentation: >-
  Calls without a token share one small allowance for each address, and a repository's jobs share their token's.
solutions:
  - Run the job again later. If the call has no token, give it `GITHUB_TOKEN`.
examples:
  match:
    - 'Error: API rate limit exceeded for installation ID 1234.'
  noMatch:
    - 'X-RateLimit-Remaining: 4999'
