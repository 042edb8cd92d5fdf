import type { Catalog } from '../catalog/catalog.js';
import type { Config } from '../config/schema.js';
import { type Audience, inScope } from '../diagnose/advice.js';
import { findingsOf } from '../diagnose/issue/findings.js';
import { type LinkedLog, linkedSightings, withLinkedFacts } from '../diagnose/issue/linked.js';
import { limitNotes, versionSkewNotes } from '../diagnose/issue/notes.js';
import { prefixesOf } from '../diagnose/issue/prefixes.js';
import { NO_QUESTIONS, questionsFor } from '../diagnose/issue/questions.js';
import { rankSightings } from '../diagnose/issue/rank.js';
import { cloudShownBy, isErrorOutput } from '../diagnose/issue/sighting.js';
import { findSightings } from '../diagnose/issue/sightings.js';
import { readAccount } from '../issue/account.js';
import { factsOfIssue } from '../issue/facts.js';
import { kindOf } from '../issue/kind.js';
import { productOf } from '../issue/product.js';
import { isByMaintainer, type Thread } from '../issue/thread.js';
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
  const { product, installer } = productOf(account, stated.kopsVersion);
  const audience: Audience = { subject: 'issue', facts: stated, installer, clusterName };

  const written = findSightings(account.lines, catalog, (entry) => inScope(entry, audience));
  const facts = { ...stated, cloud: stated.cloud ?? cloudShownBy(written) };
  const kind = kindOf(account, { labels: thread.labels, showsError: written.some(isErrorOutput) });
  const sightings = kind === 'feature' ? [] : [...written, ...linkedSightings(linkedLogs, catalog, account)];
  const ranked = rankSightings(sightings, account);

  const { missing, followUps, screenshot } =
    kind === 'feature' || isByMaintainer(thread)
      ? NO_QUESTIONS
      : questionsFor({ account, kind, product, facts, clusterName, answered, ranked, linkedLogs });
  return {
    subject: 'issue',
    findings: findingsOf(ranked, account.lines, { ...audience, facts }),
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
    clues: { kopsCommit, clusterName, prefixes: prefixesOf(account.lines, linkedLogs) },
  };
}
