import type { RootContent } from 'mdast';
import type { Redacted } from '../redact/redact.js';
import { isFailure, type Finding } from '../report/finding.js';
import type { Verdict } from '../report/report.js';
import { placeComplaint } from './complaints.js';
import { nameGroup, type TestGroup } from './failed-tests.js';
import { evidenceBlock, remainderBlocks, titleOf } from './finding.js';
import { code, type Inline, prose } from './markdown.js';
import { counted, shortened } from './words.js';

const MAX_HEADLINE = 240;
/** Ginkgo's `In [It] at: a_test.go:12 @ 01/02/26 10:00:00.1`, which the comment says in its own words. */
const PLACE_ALONE = /^\s*In \[\w+\] at: \S+(?: @ [\d/]+ [\d:.]+)?\s*$/;

/** The first line of a log's comment, and what goes under it. */
export interface Opening {
  headline: Inline;
  evidence: RootContent[];
  /** How many groups of tests the headline names. */
  groups: 0 | 1;
}

/** Among the groups that are equally to blame, the one that the lead quotes comes first. */
export function withQuotedFirst(groups: TestGroup[], lead: Redacted<Finding>): TestGroup[] {
  const quoted = groups.find(
    (group) => group[0].classification === groups[0]?.[0].classification && quotes(lead, group),
  );
  return quoted ? [quoted, ...groups.filter((group) => group !== quoted)] : groups;
}

/** The groups come in the order of blame. Where the lead quotes only a later one, advice on the first takes its place. */
export function chooseOpener(
  lead: Redacted<Finding>,
  groups: TestGroup[],
  { findings }: Redacted<Verdict>,
): Redacted<Finding> {
  const [first] = groups;
  const quoted = groups.find((group) => quotes(lead, group));
  if (!first || !quoted || quoted[0].classification === first[0].classification) return lead;
  return findings.find((other) => other.slug !== null && isFailure(other) && quotes(other, first)) ?? lead;
}

export function openLog(lead: Redacted<Finding>, groups: TestGroup[], verdict: Redacted<Verdict>): Opening {
  const [first] = groups;
  const quoted = groups.filter((group) => quotes(lead, group));
  // The groups come in the order of blame, so a lead that quotes only a later one is not the author's problem.
  const leadsWithExcused = quoted.length > 0 && quoted[0] !== first;
  if (lead.slug !== null && !leadsWithExcused) return knownError(lead, countAlike(groups, quoted));
  if (first && (quoted.length > 0 || lead.lastOutput)) return failedTest(lead, first);
  if (lead.lastOutput) return lastOutput(lead);
  if (lead.role === 'symptom' && verdict.notes.some(({ type }) => type === 'timeout'))
    return { headline: 'The step ran out of time', evidence: [], groups: 0 };
  const placed = placeComplaint(verdict, lead);
  const headline = placed === undefined ? titleOf(lead) : code(shortened(placed, MAX_HEADLINE));
  return { headline: [headline, consequence(lead)], evidence: remainderBlocks(lead, lead.title), groups: 0 };
}

/** A flake beside them is not among the tests that the headline blames. */
function countAlike(groups: TestGroup[], [quoted]: TestGroup[]): number {
  return groups.flat().filter(({ classification }) => classification === quoted?.[0].classification).length;
}

function knownError(lead: Redacted<Finding>, failedTests: number): Opening {
  const count = failedTests > 0 ? `${counted(failedTests, 'test fails', 'tests fail')}: ` : '';
  return {
    headline: [count, titleOf(lead), consequence(lead)],
    evidence: count ? [] : [evidenceBlock(lead)],
    groups: 0,
  };
}

export function testHeadline(group: TestGroup): Inline {
  const [{ message }] = group;
  const reason = message === null ? [] : [': ', code(shortened(message, MAX_HEADLINE))];
  return [nameGroup(group), group.length > 1 ? ' fail' : ' fails', reason];
}

function failedTest(lead: Redacted<Finding>, group: TestGroup): Opening {
  const [{ name, message }] = group;
  // The excerpt opens with the test's name.
  const excerpt = lead.evidence.excerpt?.slice(1).filter((line) => line.trim() !== name && !PLACE_ALONE.test(line));
  const evidence =
    excerpt && quotes(lead, group)
      ? remainderBlocks({ ...lead, evidence: { ...lead.evidence, excerpt } }, message ?? lead.title)
      : [];
  return { headline: testHeadline(group), evidence, groups: 1 };
}

function lastOutput(lead: Redacted<Finding>): Opening {
  const { statedFix } = lead;
  if (statedFix === undefined)
    return { headline: 'No error stands out; this is the last output', evidence: [evidenceBlock(lead)], groups: 0 };
  return {
    headline: ['The step failed, and says: ', code(shortened(statedFix, MAX_HEADLINE))],
    evidence: remainderBlocks(lead, statedFix),
    groups: 0,
  };
}

export function quotes({ evidence }: Redacted<Finding>, group: TestGroup): boolean {
  const text = evidence.text.replace(/\s+/g, ' ');
  return group.some(({ name, message }) => text.includes(name) || text.includes(message ?? name));
}

function consequence({ explains }: Redacted<Finding>): Inline {
  return explains?.slug ? ['. As a result: ', prose(explains.title)] : [];
}
