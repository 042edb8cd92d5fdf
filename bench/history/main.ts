/** Classifies the failures of simulated pull requests whose truth is known, and exits with 1 if it misses a target. */
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { isExcused } from '../../src/report/attribution.js';
import { CLASSIFICATIONS } from '../../src/report/vocabulary.js';
import { DISGUISED, REGRESSIONS } from './regressions.js';
import { simulate, type Judged, type TriageCost } from './simulate.js';

const USAGE = 'Usage: npm run bench:history -- [--seed N] [--pulls 1000]';
const TARGETS = { excused: 0.005, recognised: 0.95, greenCalls: 15, worstCalls: 60 };

const count = z.coerce.number().int().positive();
const { values } = parseArgs({ options: { seed: { type: 'string' }, pulls: { type: 'string' } }, strict: false });
const { data: options } = z.strictObject({ seed: count.default(1), pulls: count.default(1000) }).safeParse(values);
if (!options) {
  console.error(USAGE);
  process.exit(2);
}

function confusion(groups: readonly string[], belongs: (each: Judged, group: string) => boolean): void {
  const row = (group: string) =>
    CLASSIFICATIONS.map(
      (name) => [name, judged.filter((each) => belongs(each, group) && each.classification === name).length] as const,
    );
  console.table(Object.fromEntries(groups.map((group) => [group, Object.fromEntries(row(group))])));
}

function report(text: string, met?: boolean): void {
  console.log(`  ${met === undefined ? '      ' : met ? 'ok    ' : 'MISSED'} ${text}`);
  if (met === false) process.exitCode = 1;
}

function share(
  text: string,
  all: Judged[],
  counts: (each: Judged) => boolean,
  meets?: (rate: number) => boolean,
): void {
  if (all.length === 0) {
    report(`${text}: no such job`);
    return;
  }
  const part = all.filter(counts).length;
  const rate = part / all.length;
  report(`${text}: ${part} of ${all.length} (${(rate * 100).toFixed(1)}%)`, meets?.(rate));
}

function calls(text: string, all: TriageCost[], kind: 'cold' | 'warm', most?: number): void {
  const sorted = all.map((cost) => cost[kind]).sort((a, b) => a - b);
  const [median, max] = [sorted[sorted.length >> 1], sorted.at(-1)];
  if (max === undefined) {
    report(`${text}: no such triage`);
    return;
  }
  report(
    `${text}: median ${median ?? max}, most ${max}, in ${all.length} triages`,
    most === undefined ? undefined : max <= most,
  );
}

const { judged, costs } = await simulate(options.seed, options.pulls);
const whose = (truth: Judged['truth']) => judged.filter((each) => each.truth === truth);
const provable = (truth: Judged['truth']) => whose(truth).filter(({ isProvable }) => isProvable);
const called = (name: Judged['classification']) => (each: Judged) => each.classification === name;
const isRare = (rate: number) => rate < TARGETS.excused;
const isUsual = (rate: number) => rate >= TARGETS.recognised;

console.log(`Seed ${options.seed}: ${options.pulls} pull requests, ${judged.length} failed jobs`);
confusion(['regression', 'broken base', 'flake', 'outage'], ({ truth }, group) => truth === group);
confusion(Object.keys(REGRESSIONS), ({ kind }, group) => kind === group);
share('Regressions excused', whose('regression'), isExcused, isRare);
share(
  '  without those that print just what a flake prints',
  whose('regression').filter(({ kind }) => kind !== DISGUISED),
  isExcused,
  isRare,
);
share('Broken base recognised', whose('broken base'), called('broken-on-base'), isUsual);
share('  where its last log shows it', provable('broken base'), called('broken-on-base'));
share('Flakes recognised, where history holds a fail-then-pass', provable('flake'), called('flaky'), isUsual);
share('  excused on any ground', provable('flake'), isExcused);
calls(
  'Calls on a green base',
  costs.filter(({ isBaseGreen }) => isBaseGreen),
  'cold',
  TARGETS.greenCalls,
);
calls('Calls on any base', costs, 'cold', TARGETS.worstCalls);
calls("  with the App's caches", costs, 'warm');
