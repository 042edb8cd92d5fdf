import { diagnoseIssue } from '../../analyze/issue.js';
import { withManifestCheck } from '../../analyze/manifests.js';
import { toReport } from '../../analyze/report.js';
import { asMaintainer, reporterTexts, type Thread } from '../../issue/thread.js';
import { redact, type Redacted, type SafeText } from '../../redact/redact.js';
import { leadOf } from '../../report/finding.js';
import { messageOf } from '../../report/input-error.js';
import type { Note } from '../../report/note.js';
import type { Diagnosis, RelatedIssue, Report } from '../../report/report.js';
import { namesBuild } from '../../source/trace.js';
import { statusOf } from '../errors.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { readLinkedLogs } from './linked-logs.js';
import { relatedIssues } from './related.js';
import { supportNote } from './support.js';

export interface IssueExamination {
  report: Redacted<Report>;
  warnings: SafeText[];
}

/** All that can be said about an issue. It writes nothing, and an extra that cannot be had is only a warning. */
export async function examineIssue(
  services: Services,
  settings: Settings,
  number: number,
  thread: Thread,
): Promise<IssueExamination> {
  const warnings: SafeText[] = [];
  // GitHub's message may repeat a search, which is text of the issue.
  const doWithout = (extra: string) => (error: unknown) => {
    const status = statusOf(error);
    warnings.push(redact(`${extra} could not be read: ${status ? `GitHub answered ${status}` : messageOf(error)}`));
    return [];
  };
  const found = await diagnoseThread(services, settings, thread);
  const diagnosis = await checkManifests(services, settings, thread, found).catch((error: unknown) => {
    doWithout('The CRDs')(error);
    return found;
  });
  const related = await findRelated(services, settings, number, diagnosis).catch(doWithout('Related issues'));
  const report = toReport({ ...diagnosis, related }, settings.config);
  // An old release alone is no reason to comment.
  const notes = report.comment ? await supportNotes(services, settings, diagnosis).catch(doWithout('Releases')) : [];
  if (notes.length === 0) return { report, warnings };
  return { report: toReport({ ...withNotes(diagnosis, notes), related }, settings.config), warnings };
}

async function diagnoseThread(
  { issues, linkedLogs, tracerFor }: Services,
  { config, catalog }: Settings,
  thread: Thread,
): Promise<Diagnosis> {
  const texts = config.issues.linkedLogs ? reporterTexts(thread) : [];
  const { logs, unread } = await readLinkedLogs(linkedLogs, texts, catalog);
  let found = diagnoseIssue(thread, catalog, config, logs);
  const asks = found.missing.length > 0 || found.followUps.length > 0;
  if (asks && thread.author !== null && (await issues.canWrite(thread.author))) {
    found = diagnoseIssue(asMaintainer(thread), catalog, config, logs);
  }
  // What a feature request links is no log that anyone needs.
  const diagnosis = withNotes(found, found.kind === 'feature' ? [] : unread);
  return config.source.enabled && tracerFor ? tracerFor(config.source.repository).trace(diagnosis) : diagnosis;
}

/** Only by the reporter's own version: another's schema would raise false alarms. */
async function checkManifests(
  { tracerFor }: Services,
  { config }: Settings,
  thread: Thread,
  found: Diagnosis,
): Promise<Diagnosis> {
  if (!config.source.enabled || !tracerFor || !namesBuild(found)) return found;
  return withManifestCheck(found, thread, config, tracerFor(config.source.repository));
}

async function findRelated(
  { issues }: Services,
  { config, catalog }: Settings,
  number: number,
  diagnosis: Diagnosis,
): Promise<RelatedIssue[]> {
  const lead = leadOf(diagnosis);
  return lead && config.issues.relatedIssues ? relatedIssues(issues, number, lead, catalog) : [];
}

async function supportNotes(
  { caches, contents, repository: triaged }: Services,
  { config }: Settings,
  diagnosis: Diagnosis,
): Promise<Note[]> {
  const { kopsVersion } = diagnosis.facts;
  if (kopsVersion === null || diagnosis.product === 'other') return [];
  const { repository } = config.source;
  const note = supportNote(
    kopsVersion,
    await caches.releaseTags.get(`${triaged}:${repository}`, () => contents.releaseTags(repository)),
  );
  return note ? [note] : [];
}

function withNotes(diagnosis: Diagnosis, notes: Note[]): Diagnosis {
  return { ...diagnosis, notes: [...diagnosis.notes, ...notes] };
}
