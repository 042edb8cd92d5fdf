slug: verify-spelling
title: A word is misspelt
errorMessage: '%q is a misspelling of %q'
captures: [word, correction]
distinguishedBy: [word]
area: checks
deterministic: true
documentation: The `misspell` checker has "{word}" on its list of common mistakes.
solutions:
  - Change "{word}" to "{correction}" at the file and line shown.
examples:
  match:
    - 'docs/addons.md:12:4: "recieve" is a misspelling of "receive"'
  noMatch:
    - 'hack/verify-spelling.sh'
