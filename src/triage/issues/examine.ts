import { branchOf } from '../../catalog/versions.js';
import { diagnoseIssue } from '../../diagnose/issue.js';
import { withManifestCheck } from '../../diagnose/issue/manifests.js';
import { othersWithErrors } from '../../issue/posts.js';
import { asMaintainer, reporterTexts, type Thread } from '../../issue/thread.js';
import { sameName } from '../../plan/github-state.js';
import { redact, type Redacted, type SafeText } from '../../redact/redact.js';
import { toReport } from '../../render/report.js';
import { type Finding, leadOf } from '../../report/finding.js';
import { messageOf } from '../../report/input-error.js';
import type { Note } from '../../report/note.js';
import type { Diagnosis, RelatedIssue, Report } from '../../report/report.js';
import { namesBuild } from '../../source/trace.js';
import { statusOf } from '../errors.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { traceFix } from './fix.js';
import { readLinkedLogs } from './linked-logs.js';
import { type EarlierIssues, relatedIssues } from './related.js';
import { supportNote } from './support.js';

interface IssueExamination {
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
  const { source } = settings.config;
  const tracer = source.enabled ? services.tracerFor?.(source.repository) : undefined;
  const untraced = await diagnoseThread(services, settings, thread);
  const found = (await tracer?.trace(untraced)) ?? untraced;
  // Only by the reporter's own version: another's schema would raise false alarms.
  const checking = tracer && namesBuild(found) ? withManifestCheck(found, thread, settings.config, tracer) : undefined;
  const checked = (await checking?.catch((error: unknown) => void doWithout('The CRDs')(error))) ?? found;
  const related = await findRelated(services, settings, number, checked, doWithout("An earlier issue's fix")).catch(
    doWithout('Related issues'),
  );
  const diagnosis = withRelated(checked, related);
  const report = toReport(diagnosis, settings.config);
  // An old release alone is no reason to comment.
  const notes = report.comment ? await supportNotes(services, settings, diagnosis).catch(doWithout('Releases')) : [];
  if (notes.length === 0) return { report, warnings };
  return { report: toReport(withNotes(diagnosis, notes), settings.config), warnings };
}

/** All that other people's posts add to a diagnosis. It costs no call, so that a "me too" costs no write. */
export function findOffered(thread: Thread, { catalog, config }: Settings): Finding | undefined {
  if (othersWithErrors(thread).length === 0) return undefined;
  return diagnoseIssue(thread, catalog, config).findings.find(({ evidence }) => evidence.author !== undefined);
}

async function diagnoseThread(
  { issues, linkedLogs }: Services,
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
  return withNotes(found, found.kind === 'feature' ? [] : unread);
}

async function findRelated(
  services: Services,
  { config, catalog }: Settings,
  number: number,
  diagnosis: Diagnosis,
  doWithoutFix: (error: unknown) => void,
): Promise<RelatedIssue[]> {
  const lead = leadOf(diagnosis);
  if (!lead || !config.issues.relatedIssues) return [];
  const { kopsVersion } = diagnosis.facts;
  const listTags = () => kopsTags(services, config.source.repository, kopsVersion);
  const earlier: EarlierIssues = {
    issues: services.issues,
    catalog,
    leadIn: (issue) => leadOf(diagnoseIssue({ ...issue, comments: [] }, catalog, config)),
    async findFix(issue) {
      try {
        return diagnosis.product === 'other'
          ? null
          : await traceFix(services.fixes, issue.number, kopsVersion, listTags);
      } catch (error) {
        doWithoutFix(error);
        return null;
      }
    },
  };
  return relatedIssues(earlier, number, lead);
}

/** None where the repository only uses kOps: its `v1.2.0` is no release of kOps. A fork has the name or the tags. */
async function kopsTags(
  { caches, fixes, repository }: Services,
  sourceRepository: string,
  kopsVersion: string | null,
): Promise<string[]> {
  const tags = await caches.tags.get(repository, () => fixes.tags());
  const isKops = sameName(repository, sourceRepository) || repository.endsWith('/kops');
  return isKops || (kopsVersion !== null && tags.map(branchOf).includes(branchOf(kopsVersion))) ? tags : [];
}

/** Once the release with the fix is known, only the reporter's version could change the answer. */
function withRelated(diagnosis: Diagnosis, related: RelatedIssue[]): Diagnosis {
  const isSettled = related.some(({ fix }) => fix && fix.status !== 'has');
  const missing = diagnosis.missing.filter((detail) => detail === 'kops-version');
  return { ...diagnosis, related, ...(isSettled && { missing, followUps: [] }) };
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
