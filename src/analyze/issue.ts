import type { Catalog } from '../catalog/catalog.js';
import type { Config } from '../config/schema.js';
import { type Audience, inScope } from '../diagnose/advice.js';
import { toFindings } from '../diagnose/issue/findings.js';
import { type LinkedLog, linkedSightings, withLinkedFacts, samplePrefixes } from '../diagnose/issue/linked.js';
import { limitNotes, versionSkewNotes } from '../diagnose/issue/notes.js';
import { NO_QUESTIONS, questionsFor } from '../diagnose/issue/questions.js';
import { rankSightings } from '../diagnose/issue/rank.js';
import { cloudShownBy, isErrorOutput } from '../diagnose/issue/sighting.js';
import { findSightings } from '../diagnose/issue/sightings.js';
import { readAccount } from '../issue/account.js';
import { factsOfIssue } from '../issue/facts.js';
import { parseIssueFile } from '../issue/file.js';
import { classifyIssue } from '../issue/kind.js';
import { identifyProduct } from '../issue/product.js';
import { isByMaintainer, type Thread, isByReporter } from '../issue/thread.js';
import { screen } from '../redact/screen.js';
import type { Note } from '../report/note.js';
import type { Diagnosis } from '../report/report.js';

export type { LinkedLog };

/** Says which error in the reporter's words matters, and what is still needed to act on it. */
export function diagnoseIssue(
  thread: Thread,
  catalog: Catalog,
  config: Config,
  linkedLogs: readonly LinkedLog[] = [],
): Diagnosis {
  const account = readAccount(thread, config.issues.headings);
  const { facts: stated, kopsCommit, clusterName, answered } = withLinkedFacts(factsOfIssue(account), linkedLogs);
  const { product, installer } = identifyProduct(account, stated.kopsVersion);
  const audience: Audience = { subject: 'issue', facts: stated, installer, clusterName };

  const written = findSightings(account.lines, catalog, (entry) => inScope(entry, audience));
  const facts = { ...stated, cloud: stated.cloud ?? cloudShownBy(written) };
  const kind = classifyIssue(account, { labels: thread.labels, showsError: written.some(isErrorOutput) });
  const sightings = kind === 'feature' ? [] : [...written, ...linkedSightings(linkedLogs, catalog, account)];
  const ranked = rankSightings(sightings, account);

  const { missing, followUps, screenshot } =
    kind === 'feature' || isByMaintainer(thread)
      ? NO_QUESTIONS
      : questionsFor({ account, kind, product, facts, clusterName, answered, ranked, linkedLogs });
  return {
    subject: 'issue',
    findings: toFindings(ranked, account.lines, { ...audience, facts }),
    facts,
    kind,
    product,
    missing,
    followUps,
    notes: [
      ...limitNotes(account, linkedLogs),
      ...(kind === 'feature' ? [] : versionSkewNotes(account, facts)),
      ...(screenshot ? [{ type: 'screenshot' } as const] : []),
    ],
    related: [],
    clues: { kopsCommit, clusterName, prefixes: samplePrefixes(account.lines, linkedLogs) },
  };
}

/** The thread, safe to analyse and quote, and the note that tells its reporter what to rotate. */
export function screenThread(thread: Thread): { thread: Thread; notes: Note[] } {
  const kinds = new Set<string>();
  const screened = (post: string): string => {
    const found = screen(post);
    for (const kind of found.kinds) kinds.add(kind);
    return found.text;
  };
  const title = screened(thread.title);
  const body = screened(thread.body);
  const comments = thread.comments.map((comment) =>
    isByReporter(comment, thread) ? { ...comment, body: screened(comment.body) } : comment,
  );
  const notes: Note[] = kinds.size > 0 ? [{ type: 'credential-pasted', kinds: [...kinds] }] : [];
  return { thread: { ...thread, title, body, comments }, notes };
}

/** Diagnoses a saved issue as the bot would, but for the steps that need GitHub. */
export function diagnoseIssueFile(text: string, name: string, catalog: Catalog, config: Config): Diagnosis {
  const { thread, notes } = screenThread(parseIssueFile(text, name));
  const diagnosis = diagnoseIssue(thread, catalog, config);
  return { ...diagnosis, notes: [...notes, ...diagnosis.notes] };
}
