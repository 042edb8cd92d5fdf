slug: go-checksum-mismatch
title: A Go module's content differs from its recorded checksum
errorMessage: 'verifying %s@%s: checksum mismatch'
captures: [module, _]
distinguishedBy: [module]
area: dependencies
documentation: The download of `{module}` is not what `go.sum` or the checksum database recorded for that version.
commonSituations:
  - Its author moved the tag, or a merge damaged `go.sum`.
  - The module cache is damaged, or the download was tampered with.
solutions:
  - text: Try once with an empty module cache. If it still differs, move to a newer version of the module.
    warning: >-
      Do not just delete the line from `go.sum` or turn the check off: that accepts code which may have been tampered
      with.
examples:
  match:
    - 'verifying example.com/widget@v1.2.0: checksum mismatch'
  noMatch:
    - 'layer checksum mismatch'
