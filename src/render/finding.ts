import type { RootContent } from 'mdast';
import { messageOfRecord, withoutMargin } from '../logs/record.js';
import type { Redacted } from '../redact/redact.js';
import type { Advice, BugFix, Finding, Solution, SourceSite } from '../report/finding.js';
import { code, codeBlock, type Inline, link, list, paragraph, prose, series, strong } from './markdown.js';
import { shortened } from './words.js';

const KOPS_PULLS = 'https://github.com/kubernetes/kops/pull';
const MAX_EXCERPT_LINES = 10;
const MAX_EXCERPT_WIDTH = 200;
/** A shorter line may be in a headline by chance, and a shorter rest of one is only a prefix. */
const [MIN_REPEATED, MIN_REMAINDER] = [8, 30];
/** By this much of its end, a headline that was cut is found again in a line. */
const OVERLAP = 60;
const MAX_OTHERS = 5;
const MAX_SITES = 4;
const MAX_LIST_ITEMS = 8;
const MAX_ADVICE_LENGTH = 1500;
/** What Gomega puts around its values: `[FAILED] `, `<*errors.errorString | 0xc0>: {`, `s: "…",`, `}`, `occurred` */
const GOMEGA_SCAFFOLD = /^(?:\[FAILED\] |<\*.*>: ?\{?$|\w+: "…",$|[{}],?$|occurred$)/;
/** A journal's prefix that was cut or edited: `…odeup[1829]: ` before `W1106 16:08:19.263342` */
const BEFORE_KLOG_HEADER = /^.{0,80}?: (?=[IWEF]\d{4} \d\d:\d\d:\d\d\.)/;

/** An entry's title is prose. Without an entry, the title is the error's own text. */
export function titleOf({ title, slug }: Redacted<Finding>): Inline {
  return slug === null ? code(title) : prose(shortened(title, MAX_EXCERPT_WIDTH));
}

/** The error without the prefixes that only say when and where it was logged. */
export function quoteError({ evidence }: Redacted<Finding>): string {
  return withoutPrefixes(evidence.text).trim();
}

export function evidenceBlock(finding: Redacted<Finding>): RootContent {
  const { excerpt, text } = finding.evidence;
  if (!excerpt) return codeBlock(quoteError(finding));
  const lines = excerpt.slice(0, MAX_EXCERPT_LINES).map((line) => {
    const message = withoutPrefixes(line);
    return line.trim() === text ? message : shortened(message, MAX_EXCERPT_WIDTH);
  });
  return codeBlock(withoutCommonIndent(lines));
}

/** The evidence without what a headline has said of it: nothing, where that leaves nothing. */
export function remainderBlocks(finding: Redacted<Finding>, headline: string): RootContent[] {
  const said = headline.replace(/^…|…$/g, '');
  const lines = (finding.evidence.excerpt ?? [finding.evidence.text]).slice(0, MAX_EXCERPT_LINES).flatMap((line) => {
    const message = withoutPrefixes(line);
    const words = message.replace(/\s+/g, ' ').trim();
    if (words.length > MIN_REPEATED ? said.includes(words) : said === words) return [];
    const cutAt = headline.endsWith('…') ? words.indexOf(said.slice(-OVERLAP)) : -1;
    if (cutAt >= 0) return shortened(`…${words.slice(cutAt + OVERLAP)}`, MAX_EXCERPT_WIDTH);
    if (!words.includes(said)) return shortened(message, MAX_EXCERPT_WIDTH);
    const rest = words.replace(said, '…');
    return rest.length > MIN_REMAINDER && rest.includes(' ') ? rest : [];
  });
  const addsNothing = (line: string) => said.includes(line.trim().replace(GOMEGA_SCAFFOLD, ''));
  return lines.every(addsNothing) ? [] : [codeBlock(withoutCommonIndent(lines))];
}

/** The other values that the same error named, such as further machines. */
export function othersSentence({ otherCaptures }: Redacted<Finding>): Inline {
  const [values = []] = Object.entries(otherCaptures).flatMap(([name, others]) => (/^\d/.test(name) ? [] : [others]));
  if (values.length === 0) return [];
  const shown: Inline[] = values.slice(0, MAX_OTHERS).map(code);
  return ['Also ', series(values.length > MAX_OTHERS ? [...shown, 'more'] : shown), '. '];
}

export function sourcesSentence({ sources, advice }: Redacted<Finding>): Inline {
  const [innermost, ...wrappers] = sources.slice(0, MAX_SITES).map(siteLinks);
  if (!innermost) return advice?.sourceUrl ? ['Printed by ', link('this code', advice.sourceUrl), '. '] : [];
  return ['Printed by ', innermost, wrappers.length > 0 ? [', through ', series(wrappers)] : [], '. '];
}

/** What the advice knows for certain about this report, the most useful first. */
export function answersIn({ shownCauses = [], bugFix }: Redacted<Advice>): Inline[] {
  const causes = shownCauses.map(adviceText);
  if (!bugFix || bugFix.hasOtherCause) return causes;
  return bugFix.status === 'lacks' ? [describeFix(bugFix), ...causes] : [...causes, describeFix(bugFix)];
}

/** `answers` are those that the comment has not given yet. */
export function adviceBlocks(
  { role }: Redacted<Finding>,
  advice: Redacted<Advice>,
  answers = answersIn(advice),
): RootContent[] {
  const { documentation, fixedIn, bugFix, shownCauses, commonSituations, solutions, links } = advice;
  const causes = commonSituations.slice(0, MAX_LIST_ITEMS).map(adviceText);
  const steps = solutions.slice(0, MAX_LIST_ITEMS).map(solutionText);
  const fixes = (bugFix?.pullRequests ?? []).map((number) => link(`pull request ${number}`, `${KOPS_PULLS}/${number}`));
  const reading = links.slice(0, MAX_LIST_ITEMS).map(({ title, url }) => link(title, url));
  return [
    paragraph(
      role === 'symptom' && !shownCauses ? 'This is a symptom. ' : '',
      adviceText(documentation),
      bugFix?.hasOtherCause
        ? [' Otherwise a bug that kOps ', series(bugFix.releases), ' fixed may have returned.']
        : [],
      fixes.length > 0 ? [' The fix is in ', series(fixes), '.'] : [],
      fixedIn === null || bugFix ? [] : [' ', strong(`Fixed in kOps ${fixedIn}.`)],
    ),
    ...answers.map((answer) => paragraph(strong(answer))),
    ...headedList('Likely cause', 'Likely causes', causes, false),
    ...headedList('To try', 'To try', steps, true),
    ...(reading.length > 0 ? [paragraph('See ', series(reading), '.')] : []),
  ];
}

function solutionText({ text, warning }: Solution): Inline {
  return [warning === undefined ? [] : [strong('Warning: ', adviceText(warning)), ' '], adviceText(text)];
}

export function describeFix({ status, releases, version, clusterVersion }: Omit<BugFix, 'pullRequests'>): Inline {
  const fixed = ['This was fixed in kOps ', series(releases)];
  if (version === undefined || status === 'unknown') return [fixed, ': check whether you run an earlier release'];
  if (status === 'lacks') return [fixed, `, and you run ${version}`];
  if (clusterVersion !== undefined) return [fixed, `, but your cluster was last updated with ${clusterVersion}`];
  return [fixed, `, but you run ${version}: it may have returned, or have another cause`];
}

function withoutPrefixes(record: string): string {
  return withoutMargin(messageOfRecord(record.replace(BEFORE_KLOG_HEADER, '')));
}

function adviceText(text: string): Inline {
  return prose(shortened(text, MAX_ADVICE_LENGTH));
}

function headedList(singular: string, plural: string, items: Inline[], ordered: boolean): RootContent[] {
  if (items.length === 0) return [];
  return items.length === 1 ? [paragraph(`${singular}: `, items)] : [paragraph(`${plural}:`), list(items, { ordered })];
}

function siteLinks(site: SourceSite): Inline {
  const candidates = [site, ...(site.alternatives ?? [])].slice(0, MAX_SITES);
  // Candidates often share a file name, so they are told apart by their paths.
  const nameOf = ({ path }: SourceSite): string => (candidates.length > 1 ? path : (path.split('/').at(-1) ?? path));
  return series(
    candidates.map((candidate) => link(code(`${nameOf(candidate)}:${candidate.line}`), candidate.url)),
    'or',
  );
}

function withoutCommonIndent(lines: string[]): string[] {
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((start) => start >= 0));
  return lines.map((line) => line.slice(indent));
}
