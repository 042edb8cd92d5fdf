import type { EntryMatch } from '../../catalog/catalog.js';
import type { CatalogArea, Entry } from '../../catalog/entry.js';
import type { RunLog } from '../../incident/incident.js';
import type { Phase, RepeatedBlock } from '../../logs/digest.js';
import { isWrapper } from '../../logs/shapes/shape.js';
import { listPassedOnRetry } from '../../logs/test-name.js';
import { countTellingWords, wordsWithoutIds } from '../../logs/wording.js';
import { type Audience, inScope } from '../advice.js';
import type { FailedStep } from './failed-step.js';

/** A block that could be the cause, with what the rest of its file says of it. */
export interface Candidate extends RepeatedBlock {
  file: RunLog;
  phase: Phase;
  match: EntryMatch | null;
  /** Null also where the entry is for another cloud, product or version. */
  entry: Entry | null;
  /** Before the end of the step that failed. An artifact has no such step. */
  inFailedStep: boolean;
  recovered: boolean;
  /** How many words the key has beyond those that only say that something failed. */
  words: number;
  /** The same for two blocks that report one error, in whichever file. */
  identity: string;
}

/** `(will retry after 5s)`, `(9m58s remaining to succeed)`, `Retrying in 3 seconds` */
const PROMISES_RETRY = /will retry|remaining to succeed|retrying|trying again/i;
/** An error of the last round is followed by the line that ends that round, so one round later proves nothing. */
const ROUNDS_TO_RECOVER = 2;
const SUMMARY_LINES = 8;
const AREAS_OF_ANY_JOB = new Set<CatalogArea | null>(['checks', 'dependencies', 'runner', null]);

/** The blocks of a file. What a post-job step prints is never the cause. */
export function listCandidates(file: RunLog, failed: FailedStep | null, audience: Audience): Candidate[] {
  const { phases, recoveries } = file.digest;
  const recoveryLines = new Set(recoveries.values());
  const wasRestarted =
    file.health !== 'broken' && file.origin === 'pod' && file.path?.endsWith('.previous.log') === true;
  return phases.flatMap((phase, index) => {
    if (phase.step.kind === 'post' && phase.step !== failed?.step) return [];
    const isOver = wasGoneBeyond(phase, phases.slice(index + 1));
    // Another suite's success does not undo a test that its own runner called failed.
    const succeeded = phase.succeeded && !phase.blocks.some(({ kind, shape }) => kind === 'test' || shape?.final);
    const passedOnRetry = listPassedOnRetry(phase.blocks);
    return withoutEchoes(phase.blocks).map((block) => {
      const match = block.matches.find((each) => inScope(each.entry, audience)) ?? null;
      const entry = match?.entry ?? null;
      const declared = entry !== null && (recoveries.get(entry.slug) ?? 0) > block.last;
      const isGoodNews = entry === null && block.kind === 'output' && recoveryLines.has(block.last);
      const loopMovedOn =
        (isRetried({ ...block, entry }) || entry?.role === 'symptom') &&
        phase.lastRound - block.round >= ROUNDS_TO_RECOVER;
      return {
        ...block,
        kind: block.matches.length > 0 && !entry && block.kind === 'output' ? 'logged' : block.kind,
        match,
        file,
        phase,
        entry,
        inFailedStep: failed !== null && isInStep(block, phase, failed),
        recovered:
          wasRestarted ||
          (succeeded && !isInSummary(block, phase)) ||
          (isOver && block.kind !== 'test' && block.kind !== 'diagnostic') ||
          declared ||
          isGoodNews ||
          loopMovedOn ||
          passedOnRetry.has(block) ||
          block.outcome === 'ignored' ||
          (block.outcome === 'retried' && entry?.infrastructure === true),
        words: countTellingWords(block.key.text),
        identity: entry?.transient ? entry.slug : wordsWithoutIds(block.key.text),
      };
    });
  });
}

/** A coverage gate states its failure just above the line that says that the tests passed. */
function isInSummary({ kind, last }: RepeatedBlock, { activity, end }: Phase): boolean {
  return activity === 'other' && kind === 'stated' && end - last <= SUMMARY_LINES;
}

/** A script prepares and cleans up before it starts to work, and may try that work again. */
function wasGoneBeyond({ step, activity }: Phase, later: Phase[]): boolean {
  const work = later.filter((phase) => phase.activity === 'work');
  if (activity === 'clean-up' && step.failure === null) return work.length > 0;
  return work.some((phase) => phase.step === step && (activity !== 'work' || phase.succeeded));
}

/** A block speaks for its key line, which may have been noted as a head too, and for the plain lines in it. */
function withoutEchoes(blocks: RepeatedBlock[]): RepeatedBlock[] {
  const reports = blocks.filter(
    ({ kind, head, lastLine }) => lastLine > head.line && kind !== 'output' && !isWrapper(kind),
  );
  const keys = new Set(blocks.flatMap(({ quotedLines }) => quotedLines));
  const isInReport = (line: number): boolean =>
    reports.some(({ head, lastLine }) => head.line < line && line <= lastLine);
  return blocks.filter(
    ({ head, kind, matches }) =>
      kind === 'test' || !(keys.has(head.line) || (kind === 'output' && matches.length === 0 && isInReport(head.line))),
  );
}

function isInStep({ first }: RepeatedBlock, { step }: Phase, failed: FailedStep): boolean {
  if (step !== failed.step) return step === failed.behindGate;
  return !step.failure?.final || first <= step.failure.position;
}

export function isRetried({ key, entry }: Pick<Candidate, 'key' | 'entry'>): boolean {
  return entry?.transient === true || promisesRetry({ key });
}

export function promisesRetry({ key }: Pick<Candidate, 'key'>): boolean {
  return PROMISES_RETRY.test(key.text);
}

/** It could be the failure: neither over nor known to be harmless. */
export function isLive({ recovered, entry }: Candidate): boolean {
  return !recovered && entry?.role !== 'harmless';
}

/** It says only that something failed, as a wrapper, a summary or an exit line does. */
export function isEmpty({ entry, kind, words }: Candidate): boolean {
  return (
    entry === null && kind !== 'test' && kind !== 'diagnostic' && kind !== 'timeout' && (isWrapper(kind) || words === 0)
  );
}

/** It is shaped like an error, or known as one, and says what went wrong. */
export function isTelling(candidate: Candidate): boolean {
  return candidate.entry !== null || (candidate.kind !== 'output' && !isEmpty(candidate));
}

/** A known cause that is about the job itself, whatever it builds. */
export function breaksAnyJob({ entry }: Candidate): boolean {
  return entry?.role === 'cause' && AREAS_OF_ANY_JOB.has(entry.area);
}

export function isSymptom({ entry, kind }: Candidate): boolean {
  return entry ? entry.role === 'symptom' : kind === 'timeout';
}
