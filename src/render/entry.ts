import type { RootContent } from 'mdast';
import type { Entry, Scope, Step } from '../catalog/entry.js';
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
  const step = ({ text: action, warning, ...conditions }: Step): Inline => {
    const scope = [...(conditions.where ? [AUDIENCES[conditions.where]] : []), ...scopeWords(conditions)];
    return [
      scope.length > 0 ? `(${scope.join('; ')}) ` : '',
      text(action),
      warning ? [' ', strong(text(warning))] : [],
    ];
  };
  return [
    paragraph(strong(prose(entry.title))),
    paragraph(code(entry.slug), `. ${summaryLine(entry).join('; ')}.`),
    codeBlock(entry.messages.map((message) => message.text)),
    paragraph(text(entry.documentation)),
    ...section('When it happens', entry.triggerScenarios.map(text)),
    ...section('Likely causes', entry.commonSituations.map(step)),
    ...section('To try', entry.solutions.map(step), { ordered: true }),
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

function section(title: string, items: Inline[], options?: { ordered: boolean }): RootContent[] {
  return items.length > 0 ? [paragraph(strong(title)), list(items, options)] : [];
}

function summaryLine(entry: Entry): string[] {
  return [
    ROLES[entry.role] + (entry.transient ? ' that often passes by itself' : ''),
    ...(entry.area ? [`area ${entry.area}`] : []),
    ...scopeWords(entry),
    ...(entry.fixedIn ? [`fixed in kOps ${entry.fixedIn}`] : []),
    ...(entry.severity ? [`severity ${entry.severity}`] : []),
    ...(entry.tags.length > 0 ? [`tags ${entry.tags.join(', ')}`] : []),
  ];
}

function scopeWords({ clouds = [], products = [], versions }: Scope): string[] {
  const words = [
    clouds.map((cloud) => CLOUD_NAMES[cloud]).join(', '),
    products.join(', '),
    versions && `kOps ${versions}`,
  ];
  return words.filter((word): word is string => Boolean(word));
}

function sourceLink({ filePath, lineNumber, githubUrl }: Entry): Inline[] {
  if (filePath === undefined && githubUrl === undefined) return [];
  const place = filePath === undefined ? 'this code' : code(lineNumber ? `${filePath}:${lineNumber}` : filePath);
  return [['Printed by ', link(place, githubUrl ?? '')]];
}
