import { shapes } from './shape.js';

// prettier-ignore
export const DIAGNOSTIC_SHAPES = shapes('diagnostic', [
  ['gcc', /(?<file>\S{1,300}?)[:(](?<line>\d+)(?:[:,]\d+)?\)?:? (?:- )?(?<says>(?:[Ff]atal )?(?:[Ee]rror|Failure)\b.*)/, 'src/a.cpp:25:5: error: expected ";"'],
  ['go', /(?:\[(?:error|ERROR)\] |e: |vet: |❌ +)?(?:file:\/\/)?(?<file>\S{1,300}\.\w{1,8}):(?<line>\d+):\d+:? (?<says>\S.*)/, 'pkg/node.go:212:19: undefined: mount'],
  ['maven', /\[(?:ERROR|error)\] (?<file>\S{1,300}?\.\w{1,8}):\[?(?<line>\d+)(?:,\d+\]|:|\]) (?<says>.*)/, '[ERROR] /src/A.java:[71,65] cannot find symbol'],
  ['kotlin', /e: (?<file>\S{1,300}): \((?<line>\d+), \d+\): (?<says>.*)/, 'e: /src/A.kt: (3, 9): Unresolved reference: b', { quiet: true }],
  ['checkstyle', /\[ant:\w+\] \[ERROR\] (?<file>\S{1,300}?):(?<line>\d+)\S* (?<says>.*)/, '[ant:checkstyle] [ERROR] /src/A.java:3:1: Unused import'],
  ['rustc', /error\[E\d+\]/, 'error[E0308]: mismatched types'],
  ['tsc', /error TS\d+|(?:\S{1,300} ?: )?error [A-Z]{2,7}\d+/, 'error TS5023: Unknown compiler option'],
  ['eslint', /(?<line>\d+):\d+\s+(?:error|Error:|✖)\s+(?<says>.*)/, '3:10  error  "a" is never used  no-unused-vars'],
  ['cmake', /CMake Error(?: at (?<file>\S+):(?<line>\d+))?/, 'CMake Error at CMakeLists.txt:4 (find_package):'],
  ['webpack', /Type error: |Module not found: /, "Module not found: Can't resolve './a'"],
  ['ld', /.{1,300} undefined reference to |Undefined symbols for |(?:\S*\/)?ld(?:\.\w+)?: (?:error: |cannot find |library not found)/, "a.c:(.text+0x1a4): undefined reference to `deflate'"],
  ['rustfmt', /Diff in \S+|[Ww]ould reformat:? |\[warn\] (?<file>\S+\.\w+)$/, 'would reformat app/a.py'],
  ['shellcheck', /\^-*\^? SC\d+/, '^-- SC2086 (info): Double quote to prevent globbing', { quiet: true }],
  ['ruff', /[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`][a-z]/, 'F401 [*] `os` imported but unused', { quiet: true }],
]);
