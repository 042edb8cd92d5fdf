import type { Finding } from '../report/finding.js';
import type { Note } from '../report/note.js';
import type { Diagnosis } from '../report/report.js';
import { withSourceSites, type Snapshot } from './locate.js';
import { readPrintedError } from './message/printed-error.js';
import { chooseRef, recentMinors, listReleases, type Release } from './repository/choose-ref.js';
import type { SourceRepository } from './repository/repository.js';
import type { SourceStore } from './store.js';
import {
  countFitting,
  fitsIndex,
  fitsClearlyBetter,
  findMisfits,
  identifyProgram,
  type Misfit,
} from './version-check.js';

interface TraceContext {
  repository: SourceRepository;
  store: SourceStore;
  signal: AbortSignal;
  /** Whether the default branch will do where the report leads to no commit. */
  orDefaultBranch: boolean;
}

/** A program that seems to be of another release than the reported one. */
interface BuildMismatch {
  misfit: Misfit;
  release: Release;
  snapshot: Snapshot;
  fitting: number;
}

export function namesBuild({ facts, clues }: Diagnosis): boolean {
  return facts.kopsVersion !== null || clues.kopsCommit !== null;
}

/** Traces each failure at the version that the report names, or at the one that its log shows to have run. */
export async function traceInRepository(diagnosis: Diagnosis, context: TraceContext): Promise<Diagnosis> {
  const { repository } = context;
  const { kopsVersion, cloud } = diagnosis.facts;
  const releases = namesBuild(diagnosis) ? listReleases(await repository.tags()) : [];
  const chosen = await chooseRef(repository, releases, { version: kopsVersion, commit: diagnosis.clues.kopsCommit });
  if (!chosen && !context.orDefaultBranch) return diagnosis;
  const ref = chosen ?? { ...(await repository.defaultBranch()), exact: false };

  const reported = await snapshotAt(ref.commit, context);
  const misfits = findMisfits(diagnosis.clues.prefixes, reported.index);
  const others = recentMinors(releases, kopsVersion).filter(({ commit }) => commit !== ref.commit);
  const mismatches = await findMismatches(misfits, others, context);

  const snapshots = diagnosis.findings.map((finding) => snapshotThatPrinted(finding, reported, mismatches));
  const findings = diagnosis.findings.map((finding, at) => withSourceSites(finding, snapshots[at] ?? reported, cloud));
  const notes = mismatches.map((mismatch) => mismatchNote(mismatch, (ref.exact ? kopsVersion : null) ?? ref.name));
  if (!ref.exact && findings.some(({ sources }, at) => sources.length > 0 && snapshots[at] === reported)) {
    notes.push({ type: 'inexact-source', ref: ref.name, kopsVersion });
  }
  return { ...diagnosis, findings, notes: [...diagnosis.notes, ...notes] };
}

async function snapshotAt(commit: string, { repository, store, signal }: TraceContext): Promise<Snapshot> {
  const { webUrl } = repository;
  return {
    project: webUrl.slice(webUrl.lastIndexOf('/') + 1),
    index: await store.loadIndex(repository, commit, signal),
    urlOf: (path, line) => `${webUrl}/blob/${commit}/${path.split('/').map(encodeURIComponent).join('/')}#L${line}`,
  };
}

/** For each program, the release that fits best; the newest of those that fit equally well. */
async function findMismatches(misfits: Misfit[], releases: Release[], context: TraceContext): Promise<BuildMismatch[]> {
  const best = new Map<Misfit, BuildMismatch>();
  const canImprove = (misfit: Misfit) => best.get(misfit)?.fitting !== misfit.prefixes.length;
  for (const release of releases) {
    if (!misfits.some(canImprove)) break;
    const snapshot = await snapshotAt(release.commit, context);
    for (const misfit of misfits) {
      const fitting = countFitting(misfit.prefixes, snapshot.index);
      const isBest = fitsClearlyBetter(fitting, misfit) && fitting > (best.get(misfit)?.fitting ?? 0);
      if (isBest) best.set(misfit, { misfit, release, snapshot, fitting });
    }
  }
  return [...best.values()];
}

/** An upgrade's log holds the lines of two releases of one program, so a line's own prefix has the last word. */
function snapshotThatPrinted(finding: Finding, reported: Snapshot, mismatches: readonly BuildMismatch[]): Snapshot {
  const { prefix } = readPrintedError(finding);
  const likely = mismatches.find(({ misfit }) => misfit.program === identifyProgram(prefix))?.snapshot;
  if (!likely) return reported;
  return prefix && fitsIndex(prefix, reported.index) && !fitsIndex(prefix, likely.index) ? reported : likely;
}

function mismatchNote({ misfit, release, fitting }: BuildMismatch, reportedVersion: string): Note {
  return {
    type: 'version-mismatch',
    program: misfit.program,
    prefixes: misfit.prefixes.length,
    reported: { version: reportedVersion, fitting: misfit.fitting },
    likely: { version: release.version.version, fitting },
  };
}
