import type { RootContent } from 'mdast';
import { isPodLog } from '../incident/layout.js';
import type { Redacted } from '../redact/redact.js';
import { type Advice, type Finding, isFailure, leadOf } from '../report/finding.js';
import type { Verdict } from '../report/report.js';
import { otherComplaints } from './complaints.js';
import { type Classify, groupTests, describePlace, type TestGroup, testTable, unnamedTests } from './failed-tests.js';
import { adviceBlocks, othersSentence, quoteError, sourcesSentence, titleOf } from './finding.js';
import { chooseOpener, type Opening, openLog, quotes, withQuotedFirst } from './log-opening.js';
import { code, details, type Inline, link, list, paragraph, strong } from './markdown.js';
import { noteBlocks } from './notes.js';
import { counted, shortened } from './words.js';

const MAX_FOLDED = 8;
const MAX_STEP_TITLE = 60;

interface LogCommentOptions {
  /** The address of a finding's line in the log. */
  evidenceUrl?: (finding: Redacted<Finding>) => string | null | undefined;
  /** What GitHub's API calls the failed step. A log has only its first command. */
  stepName?: string;
  /** Leaves out the errors that did not fail the job. */
  omitRecovered?: boolean;
  /** Whose failure a test's is, or for null the job's. */
  classify?: Classify;
}

/** What to say of one log: the lead and its advice, the failed tests, and the other errors folded away. */
export function logBlocks(verdict: Redacted<Verdict>, options: LogCommentOptions = {}): RootContent[] {
  const { evidenceUrl, omitRecovered = false, classify } = options;
  const ranked = leadOf(verdict);
  if (!ranked)
    return [paragraph(strong(noLeadHeadline(verdict))), ...noteBlocks(verdict)].concat(
      omitRecovered ? [] : survived(verdict.findings),
    );

  const groups = withQuotedFirst(groupTests(verdict.failedTests ?? []), ranked);
  const lead = chooseOpener(ranked, groups, verdict);
  const opening = openLog(lead, groups, verdict);
  const tabled = groups.slice(opening.groups);
  const isTabled = (finding: Redacted<Finding>) =>
    finding.slug === null && groups.some((group) => quotes(finding, group));
  const untold = verdict.findings.filter((finding) => finding !== lead && !isTabled(finding));
  const others = untold.filter((finding) => !finding.otherJob && isWorthListing(finding, lead));
  const isAllInHeadline = groups.length === 1 && groups[0]?.[0].classification === verdict.classification;
  const rival = others.find(({ slug }) => slug === null);
  const whose = classify ? [' · ', classify((opening.groups > 0 ? groups[0]?.[0] : null) ?? null)] : [];
  return [
    paragraph(strong(opening.headline), whose),
    ...opening.evidence,
    paragraph(
      groups.length > 0 ? [] : othersSentence(lead),
      whereabouts(lead, opening.groups > 0 ? groups[0] : undefined, options),
    ),
    ...(opening.groups > 0 && tabled.length > 0
      ? [paragraph(`${counted(tabled.flat().length, 'other test fails', 'other tests fail')}:`)]
      : []),
    ...testTable(tabled, isAllInHeadline ? undefined : classify),
    ...(rival && groups.length === 0
      ? [paragraph('If that is not it, see ', lineLink(rival, evidenceUrl), ': ', titleOf(rival))]
      : []),
    ...otherComplaints(verdict, lead),
    ...noteBlocks(verdict, (type) => type === 'partial'),
    ...(lead.advice ? adviceBlocks(lead, withoutFutileSteps(lead.advice, lead, verdict)) : statedFix(lead, opening)),
    ...noteBlocks(verdict, (type) => type !== 'partial'),
    ...otherJobs(untold.filter(({ otherJob }) => otherJob)),
    ...unnamedTests(groups, opening.groups),
    ...folded(
      'Other errors around the failure',
      others.filter((finding) => isFailure(finding) && finding !== rival),
      evidenceUrl,
    ),
    ...(omitRecovered ? [] : survived(others, evidenceUrl)),
  ];
}

function whereabouts(
  lead: Redacted<Finding>,
  tests: TestGroup | undefined,
  { evidenceUrl, stepName }: LogCommentOptions,
): Inline {
  const { step, count, file, alsoIn = [] } = lead.evidence;
  const name = lead.explains ? step?.title : (stepName ?? step?.title);
  return [
    tests?.[0].file ? ['At ', describePlace(tests[0]), '. '] : [],
    // A link to the line on the job's page says more than a name.
    file === undefined || evidenceUrl?.(lead)
      ? count > 1
        ? `Seen ${count} times, last on `
        : 'On '
      : ['From ', code(file), ', '],
    lineLink(lead, evidenceUrl),
    alsoIn.length > 0 ? `, and ${counted(alsoIn.length, alsoIn.some(isPodLog) ? 'more pod' : 'more machine')}` : '',
    name === undefined ? [] : [', in the step ', code(shortened(name, MAX_STEP_TITLE))],
    '. ',
    lead.explains?.slug === null ? ['It explains ', code(lead.explains.title), '. '] : [],
    sourcesSentence(lead),
  ];
}

function otherJobs(leads: Redacted<Finding>[]): RootContent[] {
  const items = leads.map((each) => [code(each.evidence.file ?? ''), `, line ${each.evidence.line}: `, titleOf(each)]);
  return items.length > 0 ? [paragraph('Also failed:'), list(items)] : [];
}

/** A symptom's steps lead to the machine's logs, which are known not to be there. */
function withoutFutileSteps(advice: Redacted<Advice>, { role }: Redacted<Finding>, { undumped }: Redacted<Verdict>) {
  return role === 'symptom' && undumped ? { ...advice, solutions: [] } : advice;
}

function statedFix(lead: Redacted<Finding>, { evidence }: Opening): RootContent[] {
  const { statedFix: fix } = lead;
  if (fix === undefined) return [];
  const isShown =
    lead.lastOutput === true ||
    quoteError(lead).includes(fix) ||
    evidence.some((block) => block.type === 'code' && block.value.includes(fix));
  return isShown ? [] : [paragraph('The output says what to run: ', code(fix))];
}

function survived(
  findings: readonly Redacted<Finding>[],
  evidenceUrl?: LogCommentOptions['evidenceUrl'],
): RootContent[] {
  return folded(
    'Errors that did not fail the job',
    findings.filter((finding) => !isFailure(finding) && !finding.advice?.generic),
    evidenceUrl,
  );
}

function folded(
  summary: string,
  findings: Redacted<Finding>[],
  evidenceUrl: LogCommentOptions['evidenceUrl'],
): RootContent[] {
  const items = findings
    .slice(0, MAX_FOLDED)
    .map((finding) => [titleOf(finding), ' (', lineLink(finding, evidenceUrl), remarks(finding), ')']);
  return items.length > 0 ? details(summary, [list(items)]) : [];
}

function lineLink(finding: Redacted<Finding>, evidenceUrl: LogCommentOptions['evidenceUrl']): Inline {
  return link(`line ${finding.evidence.line}`, evidenceUrl?.(finding) ?? '');
}

/** A reader may wonder about an error above the failure, but not about the teardown's, nor about "Validation Failed". */
function isWorthListing(finding: Redacted<Finding>, lead: Redacted<Finding>): boolean {
  const inTeardown =
    finding.evidence.file === lead.evidence.file && finding.evidence.line > lead.evidence.line && !isFailure(finding);
  return finding.slug !== lead.explains?.slug && (finding.role === 'cause' || !(inTeardown || finding.advice?.generic));
}

function noLeadHeadline({ notes }: Redacted<Verdict>): string {
  const partial = notes.some(({ type }) => type === 'partial' || type === 'skipped-lines');
  return partial ? 'The part of the log that could be read shows no failure' : 'The log shows no failure';
}

function remarks({ role, evidence }: Redacted<Finding>): string {
  const repeats = evidence.count > 1 ? `, ${counted(evidence.count, 'time')}` : '';
  return role === 'cause' ? repeats : `${repeats}, ${role === 'symptom' ? 'a symptom' : role}`;
}
