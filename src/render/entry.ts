import type { RootContent } from 'mdast';
import { stepsToApply, withApplying } from '../catalog/applying.js';
import type { Bug, Conditions, Entry, Scope, Step } from '../catalog/entry.js';
import { fillIn } from '../catalog/placeholders.js';
import { CLOUD_NAMES } from '../report/vocabulary.js';
import { code, codeBlock, type Inline, link, list, paragraph, prose, series, strong } from './markdown.js';

const ROLES = { cause: 'A cause', symptom: 'A symptom', harmless: 'Harmless' };
const AUDIENCES = { ci: 'in CI', issue: 'on a live cluster' };
const CODE_FIELDS = [
  ['exampleFix', 'Example fix'],
  ['validationCode', 'Validation code'],
  ['typeGuard', 'Type guard'],
  ['tryCatchPattern', 'Handling the error'],
] as const;

/** An entry in full, with every step and the conditions under which it is shown. */
export function entryBlocks(entry: Entry, captures: Record<string, string>): RootContent[] {
  const text = (advice: string): Inline => prose(fillIn(advice, captures));
  const step = ({ text: action, warning, ...limits }: Step): Inline => {
    const scope = [...placeWords(limits), ...scopeWords(limits)];
    return [
      scope.length > 0 ? prose(`(${scope.join('; ')}) `) : '',
      warning ? [strong('Warning: ', text(warning)), ' '] : [],
      text(action),
    ];
  };
  return [
    paragraph(strong(prose(entry.title))),
    paragraph(code(entry.slug), prose(`. ${summaryLine(entry).join('; ')}.`)),
    codeBlock(entry.messages.map((message) => message.text)),
    paragraph(text(entry.documentation)),
    ...section('When it happens', entry.triggerScenarios.map(text)),
    ...section('Likely causes', listCauses(entry).map(step)),
    ...section('To try', listSteps(entry).map(step), { ordered: true }),
    ...section('To prevent it', entry.preventionTips.map(text)),
    ...section(
      'What to ask for',
      entry.ask.map((question) => text(question.text)),
    ),
    ...(entry.symptomOf.length > 0
      ? [paragraph('Can follow from ', series(entry.symptomOf.map(code), 'or'), '.')]
      : []),
    ...CODE_FIELDS.flatMap(([field, title]) =>
      entry[field] ? [paragraph(strong(title)), codeBlock(entry[field])] : [],
    ),
    ...section('Links', [...sourceLink(entry), ...entry.links.map(({ title, url }) => link(title, url))]),
  ];
}

/** With no report to go by, the causes that hold only for some come last. */
export function listCauses({ commonSituations }: Entry): Step[] {
  return commonSituations.toSorted((a, b) => Number(a.when !== undefined) - Number(b.when !== undefined));
}

/** So do their steps, and both ways of applying a change are given. */
export function listSteps({ commonSituations, solutions }: Entry): Step[] {
  const conditional = commonSituations.flatMap(({ when, solutions = [] }) =>
    solutions.map((step) => ({ when, ...step })),
  );
  const steps = [...solutions, ...conditional];
  const reconcile = steps.some(({ applies }) => applies === 'upgrade');
  return withApplying(steps, (application) => {
    const stepsFor = (terraform: boolean) => stepsToApply(application, { terraform, reconcile, upgrades: reconcile });
    const [withTerraform] = stepsFor(true);
    const alternative = withTerraform
      ? [
          {
            ...withTerraform,
            text: `${withTerraform.text} This takes the place of the step before.`,
            when: { shows: ['Terraform'] },
          },
        ]
      : [];
    return stepsFor(false).toSpliced(1, 0, ...alternative);
  });
}

function section(title: string, items: Inline[], options?: { ordered: boolean }): RootContent[] {
  return items.length > 0 ? [paragraph(strong(title)), list(items, options)] : [];
}

function summaryLine(entry: Entry): string[] {
  return [
    ROLES[entry.role] + (entry.transient ? ' that often passes by itself' : ''),
    ...(entry.area ? [`area ${entry.area}`] : []),
    ...scopeWords(entry),
    ...(entry.fixedIn ? [`fixed in kOps ${entry.fixedIn}`] : []),
    ...(entry.bug ? [describeBug(entry.bug)] : []),
    ...(entry.infrastructure ? ['a fault of the infrastructure'] : []),
    ...(entry.deterministic ? ['never flaky'] : []),
    ...(entry.flake ? [`a known flake, tracked in issue \`${entry.flake.issue}\``] : []),
    ...(entry.severity ? [`severity ${entry.severity}`] : []),
    ...(entry.tags.length > 0 ? [`tags ${entry.tags.join(', ')}`] : []),
  ];
}

function describeBug({ introducedIn, fixedIn }: Bug): string {
  return `a bug${introducedIn ? ` since kOps ${introducedIn}` : ''}, fixed in kOps ${fixedIn.join(', ')}`;
}

function placeWords({ where, printedBy }: Omit<Step, 'text'>): string[] {
  return [...(where ? [AUDIENCES[where]] : []), ...(printedBy ? [`printed in a ${printedBy.join(' or ')}`] : [])];
}

export function scopeWords(scope: Scope & Pick<Step, 'except'>): string[] {
  const { clouds = [], products = [], versions, when = {}, except } = scope;
  const words = [
    clouds.map((cloud) => CLOUD_NAMES[cloud]).join(', '),
    products.join(', '),
    versions && `kOps ${versions}`,
    ...conditionWords(when),
    except && `except: ${except.map((each) => conditionWords(each).join(' and ')).join(', or ')}`,
  ];
  return words.filter((word): word is string => Boolean(word));
}

function conditionWords(when: Conditions): string[] {
  const anyOf = (texts: string[]): string => texts.map((text) => `\`${text}\``).join(' or ');
  const words = [
    when.kubernetes && `Kubernetes ${when.kubernetes}`,
    when.manifestSets && `the manifest sets ${anyOf(when.manifestSets)}`,
    when.manifestOmits && `the manifest does not set ${anyOf(when.manifestOmits)}`,
    when.errorQuotes && `the error names the value of ${anyOf(when.errorQuotes)}`,
    when.upgradeTo && `an upgrade to Kubernetes ${when.upgradeTo}`,
    when.skipsMinor && 'an upgrade that skips a minor version',
    when.shows && `with ${anyOf(when.shows)}`,
    when.states && `with ${anyOf(when.states)}`,
    when.lacks && `without ${anyOf(when.lacks)}`,
  ];
  return words.filter((word): word is string => Boolean(word));
}

function sourceLink({ filePath, lineNumber, githubUrl }: Entry): Inline[] {
  if (filePath === undefined && githubUrl === undefined) return [];
  const place = filePath === undefined ? 'this code' : code(lineNumber ? `${filePath}:${lineNumber}` : filePath);
  return [['Printed by ', link(place, githubUrl ?? '')]];
}
