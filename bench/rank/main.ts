/** `bench:rank [--misses] [--quick] [--write] FOLDER...` scores the ranking on folders of cases, and fits its weights. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { FEATURE_NAMES, type FeatureName, type FeatureValues } from '../../src/diagnose/log/features.js';
import { chooseLead, rank, type Ranked } from '../../src/diagnose/log/rank.js';
import { WEIGHTS } from '../../src/diagnose/log/weights.js';
import { type Case, holdsCause, readCases } from './cases.js';
import { fit, toExamples } from './fit.js';

const FOLDS = 5;
const WEIGHTS_FILE = 'src/diagnose/log/weights.ts';

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' }, quick: { type: 'boolean' }, write: { type: 'boolean' } },
});
const catalog = compileCatalog();
const cases: Case[] = [];
for (const folder of folders) cases.push(...(await readCases(folder, catalog)));
if (cases.length === 0) {
  console.error('Name at least one folder that holds logs or runs beside NAME.expected.json.');
  process.exit(2);
}

const sets = [...new Set(cases.map(({ set }) => set))];
const projects = [...new Set(cases.map(({ project }) => project))].sort();
const foldOf = ({ project }: { project: string }): number => projects.indexOf(project) % FOLDS;
const examples = toExamples(cases);

function leadUnder(weights: FeatureValues, { measured, scene }: Case): Ranked | undefined {
  return chooseLead(rank(measured, weights), scene);
}

function isRight(each: Case, weights: FeatureValues): boolean {
  const lead = leadUnder(weights, each);
  return lead ? holdsCause(each, lead) : each.cause.length === 0;
}

/** The cases that come out right under weights fitted without their project. */
function rightWhenHeldOut(without?: FeatureName): Case[] {
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    fit(
      examples.filter((example) => foldOf(example) !== fold),
      without,
    ),
  );
  return cases.filter((each) => isRight(each, folds[foldOf(each)] ?? WEIGHTS));
}

function countBySet(
  right: Case[],
  show: (count: number, set: string) => string | number,
): Record<string, string | number> {
  return Object.fromEntries(sets.map((set) => [set, show(right.filter((each) => each.set === set).length, set)]));
}

function rate(count: number, set: string): string {
  const size = cases.filter((each) => each.set === set).length;
  return `${count}/${size} ${Math.round((100 * count) / size)}%`;
}

function printMiss(each: Case, weights: FeatureValues): void {
  const ranked = rank(each.measured, weights);
  const describe = (one: Ranked | undefined): string =>
    one
      ? `${one.score.toFixed(1)} ${one.candidate.kind} line ${one.candidate.key.line}: ${one.candidate.key.text.trim().slice(0, 160)}`
      : 'none';
  console.log(
    `${each.set}/${each.name}\n  led:   ${describe(leadUnder(weights, each))}\n  right: ${describe(ranked.find((one) => holdsCause(each, one)))}`,
  );
}

const fitted = fit(examples);
const heldOut = rightWhenHeldOut();
const missedPlain = ({ name, set }: Case): boolean =>
  cases.some((other) => other.name === name && set.startsWith(`${other.set} +`) && !isRight(other, fitted));
if (flags.misses) for (const each of cases) if (!isRight(each, fitted) && !missedPlain(each)) printMiss(each, fitted);

const columns = {
  'the weights in use': countBySet(
    cases.filter((each) => isRight(each, WEIGHTS)),
    rate,
  ),
  'fitted on all': countBySet(
    cases.filter((each) => isRight(each, fitted)),
    rate,
  ),
  'projects held out': countBySet(heldOut, rate),
  'among the candidates': countBySet(
    cases.filter((each) => each.cause.length === 0 || each.measured.some((one) => holdsCause(each, one))),
    rate,
  ),
};
console.table(
  Object.fromEntries(
    sets.map((set) => [
      set,
      Object.fromEntries(Object.entries(columns).map(([title, column]) => [title, column[set]])),
    ]),
  ),
);

const before = countBySet(heldOut, (count) => count);
const lossWithout = (name: FeatureName): object =>
  countBySet(rightWhenHeldOut(name), (count, set) => count - Number(before[set]));
if (!flags.quick)
  console.log('Beside each weight: the change in right leads, projects held out, when its feature is taken away.');
console.table(
  Object.fromEntries(
    FEATURE_NAMES.map((name) => [
      name,
      { 'in use': WEIGHTS[name], fitted: fitted[name], ...(!flags.quick && lossWithout(name)) },
    ]),
  ),
);

if (flags.write) {
  const rows = FEATURE_NAMES.map((name) => `  ${name}: ${fitted[name]},\n`).join('');
  writeFileSync(WEIGHTS_FILE, readFileSync(WEIGHTS_FILE, 'utf8').replace(/= \{[^}]*\}/, `= {\n${rows}}`));
}
