import type { Redacted } from '../../redact/redact.js';
import { type Finding, leadOf } from '../../report/finding.js';
import type { Report } from '../../report/report.js';
import { sameName, type Comment } from '../github-state.js';
import { hashData } from '../../diagnose/signature.js';
import { readMarker } from '../marker.js';
import { reporterReplies, type Situation } from './situation.js';
import * as z from 'zod';

/** Those that overrule our own idea of the kind. `kind/bug` does not: Prow adds it to nearly every new issue. */
const OVERRULING_LABELS = ['kind/feature', 'kind/support', 'enhancement', 'question'];

const MAX_TOLD = 10;

const memoSchema = z.object({
  /** Hashes of all that the comment follows from, kept apart so that a change can be put down to one of them. */
  inputs: z.object({
    issue: z.string(),
    replies: z.string(),
    kind: z.string(),
    settings: z.string(),
    recheck: z.string(),
    /** Only while someone else's error is offered. */
    offered: z.string().optional(),
  }),
  lead: z.object({ slug: z.string().nullable(), title: z.string() }).nullable(),
  /** With these, a triage that stopped after the comment can be finished without a second analysis. */
  labels: z.array(z.string()),
  /** Set while the comment is only a warning to rotate, because a maintainer had replied before it. */
  onlyWarns: z.boolean().optional(),
  /** Whether the comment tells the reporter a cause that they do not know yet. */
  hasCause: z.boolean().optional(),
  /** The entries whose cause the comment has given at any time, with null for an answer that has no entry. */
  told: z.array(z.string().nullable()).optional(),
  /** Set once a reply has pointed to the comment. */
  pointed: z.boolean().optional(),
});

/** What the marker of our comment on an issue holds. */
export type Memo = z.output<typeof memoSchema>;
type InputHashes = Memo['inputs'];

export function hashInputs(
  situation: Situation,
  settingsHash: string,
  labelsByOthers: readonly string[],
  offered: Finding | undefined,
): InputHashes {
  const { issue, commands } = situation;
  return {
    issue: hashData([issue.title, issue.body]),
    replies: hashData(reporterReplies(situation).map(({ body }) => body)),
    kind: hashData(OVERRULING_LABELS.filter((name) => labelsByOthers.some((label) => sameName(label, name)))),
    settings: settingsHash,
    recheck: hashData(commands.findLast(({ verb }) => verb === 'recheck')?.commentId ?? null),
    offered: offered && hashData([offered.slug, offered.evidence.author]),
  };
}

export function toMemo(inputs: InputHashes, report: Redacted<Report>): Memo {
  const lead = leadOf(report);
  return {
    inputs,
    lead: lead ? { slug: lead.slug, title: lead.title } : null,
    labels: report.labels,
    hasCause: hasCause(report),
    // The comment on a solved issue has no lead, but keeps its advice.
    ...(report.solved && { told: report.findings.flatMap(({ slug }) => slug ?? []).slice(0, MAX_TOLD) }),
  };
}

/** A marker of release 0.1.0 does not say whether it had the cause, so its lead counts as one. */
export function causesTold({ told = [], hasCause, lead }: Memo): (string | null)[] {
  return hasCause === false ? told : [...told, lead?.slug ?? null];
}

/** The memo, with the causes that the one before it had told. */
export function withHistory(memo: Memo, before: Memo | null): Memo {
  const told = [...new Set([...(before && !before.onlyWarns ? causesTold(before) : []), ...causesTold(memo)])];
  return { ...memo, told: told.slice(-MAX_TOLD) };
}

/** From the reporter's own evidence: a known cause, a fault that their report shows, or a release that they lack. */
function hasCause(report: Report): boolean {
  const lead = leadOf(report);
  const isKnown = lead?.role === 'cause' && lead.advice?.generic === false && lead.evidence.author === undefined;
  const isShown = lead?.advice?.shownCauses !== undefined || report.manifestProblems?.[0]?.isAnswer === true;
  const isFixed = [lead?.advice?.bugFix, report.related[0]?.fix].some((fix) => fix?.status === 'lacks');
  return !report.solved && (isKnown || isShown || isFixed);
}

export function memoIn(comment: Comment | undefined): Memo | null {
  return comment ? readMarker('issue', comment.body, memoSchema) : null;
}

/** The first input that differs; undefined while the comment is current. */
export function changedInput(before: InputHashes, now: InputHashes): keyof InputHashes | undefined {
  return memoSchema.shape.inputs.keyof().options.find((input) => before[input] !== now[input]);
}
