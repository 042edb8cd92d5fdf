slug: no-tests-found
title: The test runner found no test to run
errorMessage: 'No tests found, exiting with code 1'
otherMessages:
  - 'No test files found, exiting with code 1'
  - '== no tests ran in %s =='
area: checks
deterministic: true
documentation: >-
  Jest, Vitest and pytest fail when their patterns select nothing, so that a moved folder cannot pass for a green suite.
solutions:
  - Compare the working directory, and the paths and filters on the command line, with where the tests now are.
examples:
  match:
    - 'No tests found, exiting with code 1'
    - 'No test files found, exiting with code 1'
    - '============================ no tests ran in 0.01s ============================='
  noMatch:
    - 'testing: warning: no tests to run'
