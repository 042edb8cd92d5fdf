import { isFrame } from '../../logs/key-line.js';
import { type LogRecord, ownText } from '../../logs/record.js';
import { complains } from '../../logs/wording.js';
import { redact } from '../../redact/redact.js';
import { type Finding, isFailure } from '../../report/finding.js';
import { type ErrorReport, UNREAD_REST } from '../../report/report.js';
import { abridge } from '../finding.js';
import { type Candidate, isLive, isRetried } from './candidates.js';

const MAX_REPEATS = 50;
/** From one change to the next: unchanged lines on both sides, and the header of a file and its hunk. */
const HUNK_CONTEXT = 11;
/** `-   Zone: "a",`, but not `--- FAIL`, `+++ b/a.go` or the `+  where 1 = f()` under pytest's assertion */
const CHANGED_LINE = /^(?:E\s+)?[-+](?![-+]{2}| +(?:where|and) )\s*\S/;
/** `actual  : 2`, `Received: 1`, testify's `Error:  Not equal:`, pytest's `E   {'a': 1} != {'a': 2}`, or a file in a list */
const STATED_VALUE =
  /^(?:(?:expected|received|actual|left|right|got|want) *:|Error: +\t|E\s+[^\s+]|[\w@/.-]{1,300}\.[a-z]{1,8}$)/i;
/** Gomega's `to equal`, and `Zone: "a",` in its dumps of the values that it compared */
const [COMPARES, FIELD] = [/^\s*to equal$/, /^(?:\w+: |").*,$/];
/** `apply_test.go:14: got 2`, as `t.Error` and `t.Log` both print */
const GO_MESSAGE = /^[\w.-]+\.go:\d+: /;
/** `got 2`, which complains of nothing in so many words */
const GOT = /\bgot\b/i;
/** `not ready, retrying`, `still waiting`: how often a test says so is chance */
const WAITS = /\b(?:retry|retrying|waiting|attempt)\b/i;
/** Terraform's `on main.tf line 3, in resource "aws_vpc" "a":` */
const PLACE_IN_CONFIGURATION = /^\s*on \S+ line \d+/;

/** The reports behind the failures among the findings. One entry may have several, as for two pods or two arguments. */
export function listErrorReports(
  candidates: Candidate[],
  findings: Finding[],
  toLead: (candidate: Candidate) => Finding | undefined,
): ErrorReport[] {
  const failures = findings.filter(isFailure);
  const isBehind = ({ entry, key, file, inFailedStep }: Candidate, { slug, evidence }: Finding) =>
    slug === (entry?.slug ?? null) &&
    ((slug !== null && inFailedStep) || (key.line === evidence.line && file.path === (evidence.file ?? null)));
  return candidates
    .filter((candidate) => isLive(candidate) && failures.some((finding) => isBehind(candidate, finding)))
    .map((candidate) => ({
      slug: candidate.entry?.slug ?? null,
      line: candidate.key.line,
      text: abridge(redact(ownText(candidate.key))),
      particulars: listParticulars(candidate),
      asLead: toLead(candidate),
    }));
}

/** The lines of a report that tell its failure from another with the same test and message, or the same entry. */
export function listParticulars(candidate: Candidate): string[] {
  const { isCut, lines } = candidate;
  const endsInDiff =
    isCut && lines.slice(-HUNK_CONTEXT - 1).some((record) => CHANGED_LINE.test(ownText(record).trim()));
  return [...quoteParticulars(candidate), ...(endsInDiff ? [UNREAD_REST] : [])];
}

function quoteParticulars(candidate: Candidate): string[] {
  const { kind, entry, key, lines } = candidate;
  const isLasting =
    kind !== 'test' &&
    (entry?.deterministic === true || lines.some((record) => PLACE_IN_CONFIGURATION.test(ownText(record))));
  if (isLasting) return [...quoteLines(lines, () => true), ...listRepeats(candidate)];
  if (kind !== 'test' && !mayCompareWords(candidate)) return [];
  // Other runners print a test's log above its reason, where `go test` prints its earlier failures.
  const start = candidate.shape?.tool.startsWith('go') ? 0 : key.line;
  const showsFields = lines.some((record) => COMPARES.test(ownText(record)));
  return [
    ...(entry && kind !== 'test' ? [redact(ownText(key)).trim()] : []),
    ...namePlace(candidate),
    ...quoteLines(
      lines,
      (text, { line }) => line >= start && (statesFailure(text) || (showsFields && FIELD.test(text))),
    ),
  ];
}

/** Of an error that a loop or a machine keeps printing, chance decides which wording comes last. */
function mayCompareWords(candidate: Candidate): boolean {
  const { entry, file } = candidate;
  if (!entry) return true;
  return entry.role === 'cause' && entry.distinguishedBy.length === 0 && file.origin === 'job' && !isRetried(candidate);
}

function statesFailure(text: string): boolean {
  if (GO_MESSAGE.test(text)) return (complains(text) || GOT.test(text)) && !WAITS.test(text);
  return CHANGED_LINE.test(text) || STATED_VALUE.test(text);
}

/** A frame names the function too. */
function namePlace({ location, lines }: Candidate): string[] {
  if (!location) return [];
  const frame = lines.find((record) => isFrame(record) && record.text.includes(location.file));
  return [redact(frame ? ownText(frame).trim() : location.file)];
}

/** The lines are redacted together, since a line of a private key is known only by those around it. */
function quoteLines(lines: LogRecord[], counts: (text: string, record: LogRecord) => boolean): string[] {
  const texts = lines.map((record) => ownText(record).trim());
  const counted = lines.map((record, index) => counts(texts[index] ?? '', record));
  if (!counted.includes(true)) return [];
  const times = new Map<string, number>();
  return redact(texts.join('\n'))
    .split('\n')
    .filter((_, index) => counted[index])
    .map((text) => {
      // A diff may change a second item just as it changed the first.
      const time = CHANGED_LINE.test(text) ? (times.get(text) ?? 0) + 1 : 1;
      times.set(text, time);
      return time > 1 ? repeated(text, time) : text;
    });
}

/** Of the reports under one head only the last is kept, so only their number shows one more. A loop's is chance. */
function listRepeats(candidate: Candidate): string[] {
  const { count, key, file, entry } = candidate;
  if (file.origin !== 'job' || isRetried(candidate) || (entry && candidate.phase.lastRound > 0)) return [];
  const text = redact(ownText(key)).trim();
  return Array.from({ length: Math.min(count, MAX_REPEATS) - 1 }, (_, index) => repeated(text, index + 2));
}

function repeated(text: string, time: number): string {
  return `${text} (${time} times)`;
}
