import type { RootContent } from 'mdast';
import { findTellingLead, wasStopped } from '../../diagnose/signature.js';
import { hasUnreadPart } from '../../history/fault.js';
import type { Redacted } from '../../redact/redact.js';
import { isExcused } from '../../report/attribution.js';
import { type Explanation, type Failure, isRendered } from '../../report/failure.js';
import { leadOf } from '../../report/finding.js';
import type { FailedTest, Verdict } from '../../report/report.js';
import { attributionWords } from '../attribution.js';
import { describePlace, groupTests, placeNamesakes, type TestGroup, testTable, unnamedTests } from '../failed-tests.js';
import { adviceBlocks, evidenceBlock } from '../finding.js';
import { logBlocks } from '../log-comment.js';
import { testHeadline } from '../log-opening.js';
import { code, type Inline, paragraph, strong, toMarkdown } from '../markdown.js';
import { noteBlocks } from '../notes.js';
import { shortened } from '../words.js';

/** A marker may take two thirds of GitHub's 65,536 characters. */
const MAX_CHARACTERS = 16_000;
export const MAX_TITLE = 150;

type Told = Redacted<Pick<Failure, 'explanation'> & Partial<Pick<Failure, 'attribution'>>>;

/** Plain text, which may be a user's. */
export function failureTitle({ explanation }: Told): string {
  return isRendered(explanation) ? explanation.title : shortened(headline(explanation), MAX_TITLE);
}

/** The job is known to have failed, so this never says that nothing is wrong, whatever its log shows. */
export function failureBlocks(failure: Told, { omitRecovered = false } = {}): RootContent[] {
  const { explanation, attribution } = failure;
  if (isRendered(explanation)) return [rendered(explanation.markdown)];
  const { failedStep, unreadBecause, cutShort } = explanation;
  const opening = paragraph(
    strong(failureTitle(failure)),
    attribution ? [' · ', attributionWords(attribution.whole)] : [],
  );
  if (!explanation.verdict) return [opening];

  const notes = explanation.verdict.notes.filter(
    (note) => !cutShort || note.type !== 'partial' || note.file !== undefined,
  );
  const verdict = { ...explanation.verdict, notes, failedTests: placeNamesakes(explanation.verdict.failedTests ?? []) };
  if (!findTellingLead(verdict) && verdict.failedTests.length === 0)
    return fitted([opening, ...blocksBesideLead(verdict)]);
  if (!leadOf(verdict) && !cutShort) return testBlocks(failure, verdict);
  if (unreadBecause !== null && !cutShort) return fitted([opening, ...annotationBlocks(verdict, unreadBecause)]);

  // An error that the lead would hide gets the job's attribution, in a line of its own.
  const ofLead = attribution?.unexcusedError === undefined ? attribution?.whole : attribution.tests[0];
  const classify = (test: FailedTest | null): Inline => {
    const place = verdict.failedTests.findIndex((other) => other === test);
    const own = attribution?.tests[place] ?? ofLead;
    return own ? attributionWords(own) : [];
  };
  const blocks = logBlocks(verdict, {
    evidenceUrl: ({ evidence }) => evidence.url,
    stepName: failedStep ?? undefined,
    omitRecovered,
    ...(ofLead && !cutShort && { classify }),
  });
  if (cutShort) return fitted([opening, paragraph('In the part that was read, this stands out:'), ...blocks]);
  return fitted([...caveatBlocks(attribution, verdict), ...blocks]);
}

/** For a job whose own errors are told elsewhere: only its failed tests, of which there may be none. */
export function testBlocks({ attribution }: Told, verdict: Redacted<Verdict>): RootContent[] {
  const tests = placeNamesakes(verdict.failedTests ?? []);
  const groups = groupTests(tests);
  const [first, ...others] = groups;
  const classify = (test: FailedTest | null): Inline => {
    const own = attribution?.tests[tests.findIndex((other) => other === test)];
    return own ? attributionWords(own) : [];
  };
  const opening = (group: TestGroup) => [
    paragraph(strong(testHeadline(group)), attribution ? [' · ', classify(group[0])] : []),
    ...(group[0].file === null ? [] : [paragraph('At ', describePlace(group[0]), '.')]),
  ];
  return fitted([
    ...caveatBlocks(attribution, verdict),
    ...(first ? opening(first) : []),
    ...testTable(others, attribution ? classify : undefined),
    ...noteBlocks(verdict),
    ...unnamedTests(groups, 1),
  ]);
}

/** Markdown that was made from these builders earlier, and so is inert already. */
export function rendered(markdown: string): RootContent {
  return { type: 'html', value: markdown.trimEnd() };
}

/** Where the lead says nothing itself, the output just before it may. */
function blocksBesideLead(verdict: Redacted<Verdict>): RootContent[] {
  const lead = leadOf(verdict);
  return [...(lead?.evidence.excerpt ? [evidenceBlock(lead)] : []), ...noteBlocks(verdict)];
}

/** GitHub's annotations and Prow's status have no lines to link. */
function annotationBlocks(verdict: Redacted<Verdict>, unreadBecause: string): RootContent[] {
  const lead = leadOf(verdict);
  return [
    ...(lead?.slug ? [evidenceBlock(lead)] : []),
    paragraph(`${unreadSentence(unreadBecause)}, so this is from the job's status.`),
    ...(lead?.advice ? adviceBlocks(lead, lead.advice) : []),
  ];
}

/** A headline about an excused failure must not seem to excuse a job in which more went wrong. */
function caveatBlocks(attribution: Told['attribution'], verdict: Redacted<Verdict>): RootContent[] {
  if (!attribution || isExcused(attribution.whole)) return [];
  const { whole, tests, unexcusedError } = attribution;
  const opening = (words: Inline) => [paragraph(strong(words), ' · ', attributionWords(whole))];
  if (unexcusedError !== undefined) return opening(code(shortened(unexcusedError, MAX_TITLE)));
  const mayHideMore = tests.length > 0 && tests.every(isExcused) && (wasStopped(verdict) || hasUnreadPart(verdict));
  return mayHideMore ? opening('The failed tests have excuses, but more may have gone wrong') : [];
}

function unreadSentence(reason: string): string {
  return `The log could not be read, because ${reason}`;
}

function headline(explanation: Explanation): string {
  const { verdict, failedStep, timedOut, unreadBecause, cutShort } = explanation;
  if (!verdict) return unreadSentence(unreadBecause ?? 'there is none');
  if (cutShort) return `The log was read only in part, because ${unreadBecause ?? ''}`;
  const lead = findTellingLead(verdict);
  const [test, ...tests] = verdict.failedTests ?? [];
  if (test && !lead?.slug)
    return tests.length > 0 ? `${test.name} and ${tests.length} more fail` : `${test.name} fails`;
  if (lead) return lead.title;
  const subject = failedStep === null ? 'The job' : `The step "${shortened(failedStep, MAX_TITLE / 2)}"`;
  if (unreadBecause !== null && !timedOut)
    return `${subject} failed, and its log could not be read, because ${unreadBecause}`;
  if (!wasStopped(verdict)) return `${subject} failed, but no error stands out in its log`;
  return `${subject} ${timedOut ? 'ran out of time' : 'was stopped before it finished'}`;
}

/** Drops whole blocks from the end, and a folded section as one. */
function fitted(blocks: RootContent[]): RootContent[] {
  if (toMarkdown(blocks).length <= MAX_CHARACTERS) return blocks;
  const lastFold = blocks.findLastIndex((block) => block.type === 'html' && block.value.startsWith('<details>'));
  return fitted(blocks.slice(0, lastFold));
}
