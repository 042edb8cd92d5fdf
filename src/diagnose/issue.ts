import type { Catalog } from '../catalog/catalog.js';
import type { Config } from '../config/schema.js';
import { showsTerraform } from '../facts/installer.js';
import { readAccount } from '../issue/account.js';
import { identifyChore } from '../issue/chore.js';
import { factsOfIssue } from '../issue/facts.js';
import { classifyIssue } from '../issue/kind.js';
import { identifyProduct } from '../issue/product.js';
import { isByMaintainer, reporterTexts, type Thread } from '../issue/thread.js';
import { credentialKinds, redactAll } from '../redact/redact.js';
import { leadOf } from '../report/finding.js';
import type { Note } from '../report/note.js';
import type { Diagnosis } from '../report/report.js';
import { type Audience, inScope } from './advice.js';
import { toFindings } from './issue/findings.js';
import { type LinkedLog, linkedSightings, samplePrefixes, withLinkedFacts } from './issue/linked.js';
import { standingSolution } from './issue/moved-on.js';
import { limitNotes, versionSkewNotes } from './issue/notes.js';
import { observe } from './issue/observations.js';
import { offeredCause } from './issue/offered.js';
import { NO_QUESTIONS, questionsFor } from './issue/questions.js';
import { rankInFeatureRequest, rankSightings } from './issue/rank.js';
import { cloudShownBy, isErrorOutput } from './issue/sighting.js';
import { findSightings } from './issue/sightings.js';

/** Says which error in the reporter's words matters, and what is still needed to act on it. */
export function diagnoseIssue(
  thread: Thread,
  catalog: Catalog,
  config: Config,
  linkedLogs: readonly LinkedLog[] = [],
): Diagnosis {
  const account = readAccount(redactAll(thread), config.issues.headings);
  const { facts: stated, kopsCommit, clusterName, answered } = withLinkedFacts(factsOfIssue(account), linkedLogs);
  const { product, installer } = identifyProduct(account, stated.kopsVersion);
  const observations = observe(account, stated);
  const audience: Audience = {
    subject: 'issue',
    facts: stated,
    installer,
    clusterName,
    terraform: showsTerraform(observations.text),
    observations,
    sharedSituations: catalog.sharedSituations,
  };

  const written = findSightings(account.lines, catalog, (entry) => inScope(entry, audience));
  const facts = { ...stated, cloud: stated.cloud ?? cloudShownBy(written) };
  const showsError = written.some(isErrorOutput);
  const kind = classifyIssue(account, { labels: thread.labels, showsError });
  const chore = identifyChore(account, thread.labels, showsError);
  const sightings = [...written, ...linkedSightings(linkedLogs, catalog, account)];
  const solved = standingSolution(sightings, account) !== undefined;
  const ranked = kind === 'feature' ? rankInFeatureRequest(written, account) : rankSightings(sightings, account);
  const findings = toFindings(ranked, account.lines, { ...audience, facts });
  const lead = leadOf({ findings });
  const offered = lead && !solved && offeredCause(lead, thread, account, catalog, { ...audience, facts });

  const isOpenReport = kind !== 'feature' && product === 'kops' && !chore && !solved;
  const { missing, followUps, notes } =
    isOpenReport && !isByMaintainer(thread)
      ? questionsFor({ account, kind, facts, clusterName, answered, ranked, linkedLogs, audience })
      : NO_QUESTIONS;
  const undumped = linkedLogs.flatMap(({ diagnosis }) => diagnosis.undumped ?? []);
  return {
    subject: 'issue',
    findings: offered ? [offered, ...findings] : findings,
    facts,
    kind,
    ...(chore && { chore }),
    ...(solved && { solved }),
    product,
    missing,
    followUps,
    notes: [
      ...credentialNotes(thread),
      ...limitNotes(account, linkedLogs),
      ...(kind === 'feature' ? [] : versionSkewNotes(account, facts)),
      ...notes,
    ],
    ...(undumped.length > 0 && { undumped }),
    related: [],
    clues: { kopsCommit, clusterName, prefixes: samplePrefixes(account.lines, linkedLogs) },
  };
}

function credentialNotes(thread: Thread): Note[] {
  const kinds = new Set([thread.title, ...reporterTexts(thread)].flatMap(credentialKinds));
  return kinds.size > 0 ? [{ type: 'credential-pasted', kinds: [...kinds] }] : [];
}
