import { first, type Layout, NEXT_LINE, shapes } from './shape.js';

/** A verdict that only counts, and is finished by the last finding above it. */
const verdictOn = (finding: RegExp): Layout => ({ above: finding, until: NEXT_LINE, continues: true });

/** Checks that fail a job on what is no error by itself: warnings, coverage, advisories, dead links. */
// prettier-ignore
export const GATE_SHAPES = shapes('stated', [
  ['eslint', /ESLint found too many warnings/, 'ESLint found too many warnings (maximum: 0).', { ...verdictOn(/\d:\d+ +warning /), quiet: true }],
  ['sphinx', /build finished with problems/, 'build finished with problems, 1 warning (with warnings treated as errors).', verdictOn(/\b(?:WARNING|ERROR): /)],
  ['mkdocs', /Aborted with \d+ .{0,20}warnings? in /, 'Aborted with 1 warnings in strict mode!', { ...verdictOn(/^WARNING +- /), quiet: true }],
  ['pre-commit', /pre-commit hook\(s\) made changes/, 'pre-commit hook(s) made changes.', { ...verdictOn(/\.{3}Failed$/), until: /^##\[/, quiet: true }],
  ['maven', /\[ERROR\] Failed to execute goal .{0,300}(?:You have \d+ \w+ violation|warnings found and -Werror)/, '[ERROR] Failed to execute goal a:b:1:check (c) on project d: You have 1 PMD violation.', verdictOn(/^\[(?:WARN|WARNING|ERROR)\] +(?:\S+\.\w+:|PMD )/)],
  ['coverage', /Jest: .{1,300} threshold .{0,60}not met|(?:ERROR:? |FAIL )?(?:Required test coverage .{0,40}not reached|Coverage (?:failure: |for \w+ \())|Line coverage .{0,20}is below/, 'FAIL Required test coverage of 90% not reached. Total coverage: 83.98%', { final: true }],
  ['size-limit', /Package size limit has exceeded/, 'Package size limit has exceeded by 4.72 KB', { final: true, quiet: true }],
  ['npm', /Severity: (?:low|moderate|high|critical)$/, 'Severity: high', { until: /^fix available|^No fix|^node_modules|^$/, continues: true, quiet: true }],
  ['pnpm', /(?:low|moderate|high|critical) +│ \S/, '│ high │ Prototype pollution in deep-merge │', { quiet: true }],
  ['cargo-audit', /error: \d+ (?:vulnerabilit\w+|denied warnings?) found/, 'error: 1 vulnerability found!', verdictOn(/^(?:Title|ID): /)],
  ['govulncheck', /Vulnerability #\d+: /, 'Vulnerability #1: GO-2025-0001', { continues: true, quiet: true }],
  ['pip-audit', /Found \d+ known vulnerabilit/, 'Found 1 known vulnerability in 1 package', { until: /^$/, reason: first(/ (?:GHSA|PYSEC|CVE)-/), continues: true, quiet: true }],
  ['trivy', /(?:\S+ +)?│ +(?:CVE|GHSA)-[\w-]+ +│ /, '│ libexpat │ CVE-2025-0001 │ HIGH │ fixed │', { quiet: true }],
  ['bandit', />> Issue: \[/, '>> Issue: [B602:subprocess_popen_with_shell_equals_true] A call with shell=True', { quiet: true }],
  ['links', /(?:[*✗] )?\[(?:[45]\d\d|✖|TIMEOUT|ERR(?:OR)?)\] <?(?:https?|file):\/\/(?!cwiki\.apache)|(?:\d+\. )(?:\[L\d+\] +)?[345]\d\d https?:|\(.{1,200}line +\d+\) broken /, '[404] https://example.com/gone | Not Found'],
]);
