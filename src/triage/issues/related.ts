import type { Catalog } from '../../catalog/catalog.js';
import { messageOfRecord } from '../../logs/record.js';
import type { Issue } from '../../plan/github-state.js';
import { redact } from '../../redact/redact.js';
import type { Finding } from '../../report/finding.js';
import type { RelatedIssue, ReleasedFix } from '../../report/report.js';
import { normalizeText } from '../../text/normalize.js';
import type { IssueGateway } from '../services.js';
import { areSpecific, plainPhrases, searchTerms, VALUE } from './error-phrases.js';

const MAX_RELATED = 3;
/** `lifecycle/rotten`, `lifecycle/stale` or `stale`. Bots closed such issues as completed before GitHub had reasons. */
const STALE_LABEL = /(?:^|\/)(?:stale|rotten)$/i;
/** Those that tend to hold an answer come first. */
const STANDINGS = ['completed', 'open', 'duplicate', 'stale', 'not planned'] as const;
type Standing = (typeof STANDINGS)[number];

/** How to look for an error, and how to know it again: GitHub's search also returns near misses. */
interface ErrorText {
  terms: string[];
  isIn: (line: string) => boolean;
}

export interface EarlierIssues {
  issues: IssueGateway;
  catalog: Catalog;
  /** The error that an issue is about, where it shows one. */
  leadIn: (issue: Issue) => Finding | undefined;
  /** Null where there is no evidence of one. */
  findFix: (issue: Issue) => Promise<ReleasedFix | null>;
}

/** Issues before `number` that hold the lead's error. One whose fix has been released comes first. */
export async function relatedIssues(earlier: EarlierIssues, number: number, lead: Finding): Promise<RelatedIssue[]> {
  const error = lead.slug === null ? unknownError(lead) : knownError(lead, earlier.catalog);
  if (!error || error.terms.length === 0) return [];
  const ranked = (await earlier.issues.search(error.terms))
    .filter((issue) => issue.number < number && !issue.isPullRequest && splitLines(issue).some(error.isIn))
    .sort((a, b) => STANDINGS.indexOf(judgeStanding(a)) - STANDINGS.indexOf(judgeStanding(b)))
    .slice(0, MAX_RELATED);

  // A symptom has many causes, a bystander's error may not be the reporter's, and an entry that names the fix or
  // the cause knows better.
  const isWorthTracing =
    lead.role === 'cause' && lead.evidence.author === undefined && !lead.advice?.bugFix && !lead.advice?.shownCauses;
  // The latest first: an error that came back was fixed again.
  for (const issue of isWorthTracing ? ranked.filter(mayBeFixed).sort((a, b) => b.number - a.number) : []) {
    const its = earlier.leadIn(issue);
    const fix = !its || error.isIn(its.evidence.text) ? await earlier.findFix(issue) : null;
    if (fix) return [{ ...toRelated(issue), fix }, ...ranked.filter((other) => other !== issue).map(toRelated)];
  }
  return ranked.map(toRelated);
}

function judgeStanding({ state, stateReason, labels }: Issue): Standing {
  if (state === 'open') return 'open';
  if (stateReason === 'duplicate') return 'duplicate';
  if (stateReason === 'not_planned') return 'not planned';
  return labels.some((label) => STALE_LABEL.test(label)) ? 'stale' : 'completed';
}

/** A pull request that closes a stale issue leaves the label on it. */
function mayBeFixed(issue: Issue): boolean {
  return ['completed', 'stale'].includes(judgeStanding(issue));
}

function toRelated(issue: Issue): RelatedIssue {
  const { number, title, url, state } = issue;
  const standing = judgeStanding(issue);
  const isTelling = standing !== 'open' && standing !== 'completed';
  return { number, title: redact(title), url, state, ...(isTelling && { closedAs: standing }) };
}

function knownError(lead: Finding, catalog: Catalog): ErrorText | null {
  const { slug, role, advice, evidence } = lead;
  const matchIn = (line: string) => catalog.match(line).find(({ entry }) => entry.slug === slug);
  const match = matchIn(evidence.text);
  if (!match) return null;
  // Unrelated failures share a generic message, but not the reason that follows it.
  if (advice?.generic)
    return role === 'cause' && areSpecific(plainPhrases(evidence.text.slice(match.end))) ? unknownError(lead) : null;
  const message = Object.values(match.captures)
    .filter((value) => value.length > 2)
    .reduce((text, value) => text.replace(value, VALUE), evidence.text.slice(match.start, match.end));
  const isIn = (line: string): boolean => {
    const captures = matchIn(line)?.captures;
    return (
      captures !== undefined && match.entry.distinguishedBy.every((name) => captures[name] === match.captures[name])
    );
  };
  return { terms: searchTerms(plainPhrases(message)), isIn };
}

function unknownError({ evidence }: Finding): ErrorText | null {
  const phrases = plainPhrases(messageOfRecord(evidence.text));
  if (!areSpecific(phrases)) return null;
  const isIn = (line: string): boolean => {
    const words = plainPhrases(line).join(' | ');
    return phrases.every((phrase) => words.includes(phrase));
  };
  return { terms: searchTerms(phrases), isIn };
}

function splitLines({ title, body }: Issue): string[] {
  return normalizeText(`${title}\n${body}`).split('\n');
}
