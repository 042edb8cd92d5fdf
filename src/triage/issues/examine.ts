import { diagnoseIssue } from '../../analyze/issue.js';
import { toReport } from '../../analyze/report.js';
import { reporterTexts } from '../../issue/reporter-text.js';
import type { Comment, Issue } from '../../plan/github-state.js';
import { credentialKinds } from '../../redact/redact.js';
import { leadOf } from '../../report/finding.js';
import { messageOf } from '../../report/input-error.js';
import type { Note } from '../../report/note.js';
import type { Diagnosis, RelatedIssue, Report } from '../../report/report.js';
import { statusOf } from '../errors.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { readLinkedLogs } from './linked-logs.js';
import { relatedIssues } from './related.js';
import { supportNote } from './support.js';

export interface Examination {
  report: Report;
  warnings: string[];
}

/** All that can be said about an issue. It writes nothing, and an extra that cannot be had is only a warning. */
export async function examineIssue(
  services: Services,
  settings: Settings,
  issue: Issue,
  comments: Comment[],
): Promise<Examination> {
  const warnings: string[] = [];
  // GitHub's message may repeat a search, which is text of the issue.
  const doWithout = (extra: string) => (error: unknown) => {
    const status = statusOf(error);
    warnings.push(`${extra} could not be read: ${status ? `GitHub answered ${status}` : messageOf(error)}`);
    return [];
  };
  const diagnosis = await diagnoseThread(services, settings, issue, comments);
  const related = await findRelated(services, settings, issue, diagnosis).catch(doWithout('Related issues'));
  const report = toReport({ ...diagnosis, related }, settings.config);
  // An old release alone is no reason to comment.
  const notes = report.comment ? await supportNotes(services, settings, diagnosis).catch(doWithout('Releases')) : [];
  if (notes.length === 0) return { report, warnings };
  return { report: toReport({ ...withNotes(diagnosis, notes), related }, settings.config), warnings };
}

async function diagnoseThread(
  { linkedLogs, tracerFor }: Services,
  { config, catalog }: Settings,
  issue: Issue,
  comments: Comment[],
): Promise<Diagnosis> {
  const thread = { ...issue, comments };
  const texts = reporterTexts(thread);
  const { logs, unread } = await readLinkedLogs(linkedLogs, config.issues.linkedLogs ? texts : [], catalog);
  const notes = [...credentialNotes([issue.title, ...texts]), ...unread];
  const diagnosis = withNotes(diagnoseIssue(thread, catalog, config, logs), notes);
  return config.source.enabled && tracerFor ? tracerFor(config.source.repository).trace(diagnosis) : diagnosis;
}

function credentialNotes(texts: string[]): Note[] {
  const kinds = [...new Set(texts.flatMap(credentialKinds))];
  return kinds.length > 0 ? [{ type: 'credential-pasted', kinds }] : [];
}

async function findRelated(
  { issues }: Services,
  { config, catalog }: Settings,
  { number }: Issue,
  diagnosis: Diagnosis,
): Promise<RelatedIssue[]> {
  const lead = leadOf(diagnosis);
  return lead && config.issues.relatedIssues ? relatedIssues(issues, number, lead, catalog) : [];
}

async function supportNotes(
  { caches, contents }: Services,
  { config }: Settings,
  diagnosis: Diagnosis,
): Promise<Note[]> {
  const { kopsVersion } = diagnosis.facts;
  if (kopsVersion === null || diagnosis.product === 'other') return [];
  const { repository } = config.source;
  const note = supportNote(
    kopsVersion,
    await caches.releaseTags.get(repository, () => contents.releaseTags(repository)),
  );
  return note ? [note] : [];
}

function withNotes(diagnosis: Diagnosis, notes: Note[]): Diagnosis {
  return { ...diagnosis, notes: [...diagnosis.notes, ...notes] };
}
