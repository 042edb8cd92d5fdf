slug: task-retry-notice
title: kOps is pausing before it retries its tasks
errorMessage: No progress made, sleeping before retrying
area: cli
role: harmless
products: [kops]
documentation: >-
  kOps and nodeup retry failed tasks until a deadline. This line only marks the pause; any real error is on the `error
  running task` line before it.
filePath: upup/pkg/fi/executor.go
examples:
  match:
    - 'I0301 10:00:00.000000 4100 executor.go:155] No progress made, sleeping before retrying 2 task(s)'
