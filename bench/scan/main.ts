/** `npm run bench [-- --baseline CLI_JS LOG...]` measures whole processes side by side, and fails where a goal is missed. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { normalizeBytes } from '../../src/text/normalize.js';
import { errorRecords, logLines, MEGABYTE, repeated, writeUpTo } from './inputs.js';
import { matchingLines, REGEXP_LOOP, regexOf } from './peers.js';
import { type Cost, measure, measureInTurns } from './process.js';

const SIZE = 100 * MEGABYTE;
const CASES = 'test/cases/kops-logs';
const CLI = [process.execPath, join(process.env.KOPS_TRIAGE_DIST ?? 'dist', 'cli.js')];

const { values: flags, positionals: given } = parseArgs({
  allowPositionals: true,
  options: { baseline: { type: 'string' } },
});
const folder = mkdtempSync(join(tmpdir(), 'kops-triage-bench-'));
const { entries } = compileCatalog();
const formats = entries.flatMap(({ messages }) => messages.map(({ text }) => text));
const examples = entries.flatMap((entry) => entry.examples.match);
const patterns = saved('patterns.txt', formats.map(regexOf).join('\n'));
/** Without Unicode, ripgrep takes other characters only as their bytes. */
const bytePatterns = saved(
  'byte-patterns.txt',
  readFileSync(patterns, 'latin1').replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`),
);

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function scan(log: string, flags: string[] = [], runs?: number): Cost {
  return measure([...CLI, 'log', log, '--json', ...flags], runs);
}

/** With room for its automaton, without which ripgrep is many times slower on this many patterns. */
function ripgrep(log: string, ...flags: string[]): Cost {
  const fixed = [
    '--threads=1',
    '--text',
    '--no-unicode',
    '--line-number',
    '--dfa-size-limit=1G',
    '--regex-size-limit=1G',
  ];
  return measure(['rg', ...fixed, ...flags, '--file', bytePatterns, log], 3);
}

function report(what: string, value: number, goal: { atMost: number } | { atLeast: number }, basis: string): void {
  const met = 'atMost' in goal ? value <= goal.atMost : value >= goal.atLeast;
  const bound = 'atMost' in goal ? `at most ${goal.atMost}` : `at least ${goal.atLeast}`;
  console.log(`${met ? 'ok  ' : 'MISS'} ${what}: ${value.toFixed(value < 100 ? 2 : 0)} (${bound}; ${basis})`);
  if (!met) process.exitCode = 1;
}

function ratio(what: string, a: number, b: number, goal: { atMost: number } | { atLeast: number }): void {
  report(what, a / b, goal, `${a.toFixed(3)} s / ${b.toFixed(3)} s`);
}

function agree(peer: string, { output }: Cost, ours: number[]): void {
  const theirs = output
    .split('\n')
    .filter(Boolean)
    .map((line) => parseInt(line));
  const [ourSet, theirSet] = [new Set(ours), new Set(theirs)];
  const differing = [...ours.filter((line) => !theirSet.has(line)), ...theirs.filter((line) => !ourSet.has(line))];
  const examples = differing.length > 0 ? `; lines ${differing.slice(0, 3).join(', ')}` : '';
  report(`lines on which ${peer} disagrees`, differing.length, { atMost: 0 }, `${ours.length} lines match${examples}`);
}

/** ripgrep is timed as is best for it, with case mattering, and checked as the product matches, on cleaned text. */
async function againstRipgrep(name: string, log: string, ours: Cost, atMost: number): Promise<void> {
  ratio(`${name}: CPU time against ripgrep`, ours.cpuSeconds, ripgrep(log).cpuSeconds, { atMost });
  const cleaned = saved('cleaned.log', normalizeBytes(readFileSync(log)));
  agree('ripgrep', ripgrep(cleaned, '--ignore-case'), await matchingLines(formats, log));
}

function scaling(name: string, lines: () => string): void {
  const small = scan(writeUpTo(join(folder, 'small.log'), SIZE, lines), [], 3);
  const large = scan(writeUpTo(join(folder, 'large.log'), 10 * SIZE, lines), [], 1);
  ratio(`${name}: 1 GB against 100 MB`, large.seconds, small.seconds, { atMost: 11 });
  report(`${name}: MB of memory on 1 GB`, large.megabytes, { atMost: 256 }, 'peak resident');
}

/** Against another build of the CLI, such as the last release's. */
function againstBaseline(name: string, log: string, atMost: number, pairs: number): void {
  if (flags.baseline === undefined) return;
  const operands = ['log', log, '--json'];
  const [ours, theirs] = measureInTurns([...CLI, ...operands], [process.execPath, flags.baseline, ...operands], pairs);
  ratio(`${name}: CPU time against the baseline`, ours.cpuSeconds, theirs.cpuSeconds, { atMost });
}

function hostileInput(generated: string, normal: Cost): void {
  const lines = logLines(examples);
  const flat = writeUpTo(join(folder, 'flat.log'), SIZE, () => lines().replace('\n', ' '));
  ratio('the generated log as one line', scan(flat, [], 1).seconds, normal.seconds, { atMost: 20 });
  const unbroken = writeUpTo(join(folder, 'flat.log'), SIZE, () => 'error:machine"'.repeat(1000));
  ratio('one line with no space', scan(unbroken, [], 1).seconds, normal.seconds, { atMost: 20 });
  const pattern = saved(
    'pattern.json',
    JSON.stringify({ slug: 'slow', messagePattern: '(\\w+\\s?)+!$', documentation: 'Slow.' }),
  );
  ratio('a backtracking pattern', scan(generated, ['--catalog', pattern], 1).seconds, normal.seconds, { atMost: 20 });

  const issue = (text: string): number =>
    measure([...CLI, 'issue', saved('issue.md', `Title\n${text.repeat(2 ** 18 / text.length)}`), '--json'], 3).seconds;
  const worst = Math.max(...['*a', '[', 'a]', '>', '- ', '![', '~a', '1. '].map(issue));
  ratio('the worst Markdown, 256 KiB', worst, issue('The cluster comes up, and **then** stops.\n\n'), { atMost: 20 });
}

try {
  console.log(
    `${formats.length} messages; Node ${process.version}; ${cpus().length} x ${cpus()[0]?.model ?? '?'}; load ${loadavg()[0]?.toFixed(1) ?? '?'}`,
  );
  const [small, startUp] = measureInTurns(
    [...CLI, 'log', 'examples/failed-job.log', '--json'],
    [process.execPath, '-e', '0'],
    41,
  );
  ratio('a small log against `node -e 0`', small.seconds, startUp.seconds, { atMost: 10 });

  const generated = writeUpTo(join(folder, 'generated.log'), SIZE, logLines(examples));
  const normal = scan(generated);
  await againstRipgrep('generated log', generated, normal, 3);

  const cases = readdirSync(CASES)
    .filter((name) => name.endsWith('.log'))
    .map((name) => join(CASES, name));
  const corpus = writeUpTo(join(folder, 'corpus.log'), SIZE, repeated(given.length > 0 ? given : cases));
  await againstRipgrep(given.length > 0 ? 'given logs' : CASES, corpus, scan(corpus), 5);

  againstBaseline(given.length > 0 ? 'given logs' : CASES, corpus, 1.2, 25);
  againstBaseline(
    'every line an error',
    writeUpTo(join(folder, 'small.log'), SIZE, logLines(examples, { allErrors: true })),
    0.6,
    7,
  );

  const withRecords = (count: number): number =>
    scan(generated, ['--catalog', saved('records.jsonl', errorRecords(count))]).seconds;
  ratio('4,000 more messages against 200 more', withRecords(4000), withRecords(200), { atMost: 2 });
  scaling('generated log', logLines(examples));
  scaling('every line an error', logLines(examples, { allErrors: true }));
  hostileInput(generated, normal);

  const loop = measure([process.execPath, '-e', REGEXP_LOOP, patterns, generated], 1);
  ratio('generated log: speed against a loop of RegExps', loop.seconds, normal.seconds, { atLeast: 15 });
  agree('the loop', loop, await matchingLines(formats, generated));
} finally {
  rmSync(folder, { recursive: true });
}
