import type { Catalog } from '../../catalog/catalog.js';
import { messageOfRecord } from '../../logs/record.js';
import type { Issue } from '../../plan/github-state.js';
import { redact } from '../../redact/redact.js';
import type { Finding } from '../../report/finding.js';
import type { RelatedIssue } from '../../report/report.js';
import { normalizeText } from '../../text/normalize.js';
import type { IssueGateway } from '../services.js';
import { areSpecific, plainPhrases, searchTerms, VALUE } from './error-phrases.js';

const MAX_RELATED = 3;

/** How to look for an error, and how to know it again: GitHub's search also returns near misses. */
interface ErrorText {
  terms: string[];
  isIn: (line: string) => boolean;
}

/** Issues before `number` that hold the lead's error, closed ones first, since those tend to hold the answer. */
export async function relatedIssues(
  issues: IssueGateway,
  number: number,
  lead: Finding,
  catalog: Catalog,
): Promise<RelatedIssue[]> {
  const error = lead.slug === null ? unknownError(lead) : knownError(lead, catalog);
  if (!error || error.terms.length === 0) return [];
  return (await issues.search(error.terms))
    .filter((issue) => issue.number < number && !issue.isPullRequest && splitLines(issue).some(error.isIn))
    .sort((a, b) => Number(b.state === 'closed') - Number(a.state === 'closed'))
    .slice(0, MAX_RELATED)
    .map(({ number, title, url, state }) => ({ number, title: redact(title), url, state }));
}

function knownError({ slug, advice, evidence }: Finding, catalog: Catalog): ErrorText | null {
  const matchIn = (line: string) => catalog.match(line).find(({ entry }) => entry.slug === slug);
  const match = matchIn(evidence.text);
  if (!match || advice?.generic) return null;
  const message = Object.values(match.captures)
    .filter((value) => value.length > 2)
    .reduce((text, value) => text.replace(value, VALUE), evidence.text.slice(match.start, match.end));
  return { terms: searchTerms(plainPhrases(message)), isIn: (line) => matchIn(line) !== undefined };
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
