slug: download-not-found
title: A file that is downloaded is not at its address
errorMessage: 'unable to read URL %q, server reported 404'
otherMessages:
  - 'ERROR 404: Not Found.'
area: dependencies
generic: true
documentation: >-
  The server answered, and has nothing at that address. Trying again will not help unless the file is still being
  published.
solutions:
  - 'Check the address: a pinned version may have been removed, or a variable in it may be empty.'
examples:
  match:
    - '2026-03-01 10:00:00 ERROR 404: Not Found.'
  noMatch:
    - 'curl: (22) The requested URL returned error: 404'
