slug: options-do-not-converge
title: kOps cannot settle the spec's defaults
errorMessage: options did not converge after %d iterations
area: spec
deterministic: true
products: [kops]
documentation: >-
  kOps fills in defaults until the spec stops changing, and here one value is rewritten on every pass. That is a bug in
  kOps, which one of your settings brings out.
commonSituations:
  - '`spec.assets.containerProxy` or `containerRegistry` is put before the name of an image again and again.'
solutions:
  - Undo your last change to find the setting. If it is one of those two, try a host name with a dot and no path.
  - Try the latest patch release.
filePath: upup/pkg/fi/loader/options_loader.go
examples:
  match:
    - '# error populating cluster spec: error building complete spec: options did not converge after 10 iterations'
