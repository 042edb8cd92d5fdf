import type { EntryMatch } from '../catalog/catalog.js';
import { messageOfRecord, withoutMargin } from '../logs/record.js';
import { redact, type SafeText } from '../redact/redact.js';
import type { Finding } from '../report/finding.js';
import { AREAS, type Role } from '../report/vocabulary.js';
import { adviceFor, type Audience } from './advice.js';

const MAX_EVIDENCE = 500;
/** A longer message loses its wrappers. What is left is cut only past `MAX_TITLE`. */
const SHORT_TITLE = 150;
const MAX_TITLE = 240;
const MAX_OTHER_CAPTURES = 20;
/** How much of what precedes the match is kept when a long record is cut. */
const LEAD_IN = 150;
const MIN_CAUSE = 25;
/** `Error: error running tasks: ...`, as Go programs wrap their errors */
const WRAPPED_ERROR = /^(?:error:? |failed to |\(will retry\): )/i;
/** `operation error RDS: ModifyDBInstance, https response error StatusCode: 400, RequestID: 3f1c0e1a, ` */
const UP_TO_REQUEST_ID = /^.*\b(?:Request ?ID|HostID): \S+, (?:api error )?/i;
/** The folders of `/home/runner/work/app/src/Main.java` */
const LEADING_FOLDERS = /^(?:\[\w+\] )?\/?(?:[\w.@-]{1,80}\/){3,30}/;

/** An error as it stands in a log or an issue. */
interface Occurrence {
  match: EntryMatch | null;
  text: string;
  line: number;
  count: number;
  excerpt?: string[];
}

/** Everything that a finding quotes is redacted here, before anything is cut. */
export function toFinding({ match, text, line, count, excerpt }: Occurrence, role: Role, audience: Audience): Finding {
  const clean = redact(text);
  const isNoSecret = (value: string): boolean =>
    clean.includes(value) || (!text.includes(value) && redact(value) === value);
  const captures = Object.fromEntries(Object.entries(match?.captures ?? {}).filter(([, value]) => isNoSecret(value)));
  const otherCaptures = Object.entries(match?.otherCaptures ?? {})
    .map(([name, values]) => [name, values.filter(isNoSecret).slice(0, MAX_OTHER_CAPTURES)] as const)
    .filter(([, values]) => values.length > 0);
  const matchStart = match ? redact(text.slice(0, match.start)).length : null;
  return {
    role,
    slug: match?.entry.slug ?? null,
    title: match?.entry.title ?? headline(clean),
    area: AREAS.find((area) => area === match?.entry.area) ?? null,
    captures,
    otherCaptures: Object.fromEntries(otherCaptures),
    evidence: {
      text: cutAround(clean, matchStart),
      line,
      count,
      ...(excerpt && excerpt.length > 1 && { excerpt: cutExcerpt(excerpt) }),
    },
    advice: match && adviceFor(match.entry, captures, audience),
    sources: [],
  };
}

/** Within the length of evidence. */
export function abridge(text: SafeText): string {
  return cutAround(text, null);
}

function cutExcerpt(lines: string[]): string[] {
  return redact(lines.join('\n'))
    .split('\n')
    .map((line) => (line.length > MAX_EVIDENCE ? cutAround(line, null) : line.trimEnd()));
}

/** With no match to aim at, the middle goes: a wrapped error starts with what failed and ends with why. */
function cutAround(text: string, matchStart: number | null): string {
  const trimmed = text.trim();
  if (trimmed.length <= MAX_EVIDENCE) return trimmed;
  if (matchStart === null) return wellFormed(`${trimmed.slice(0, 249)}…${trimmed.slice(-250)}`);
  const start = Math.max(0, Math.min(matchStart - LEAD_IN, text.length - MAX_EVIDENCE));
  const end = start + MAX_EVIDENCE;
  const [head, tail] = [start > 0 ? '…' : '', end < text.length ? '…' : ''];
  return wellFormed(head + text.slice(start + head.length, end - tail.length) + tail);
}

/** One unbroken stretch of the message: its cause, without what wraps it. */
function headline(text: string): string {
  const message = withoutMargin(messageOfRecord(text)).replace(/\s+/g, ' ').trim();
  if (message.length <= SHORT_TITLE) return message;
  const start = WRAPPED_ERROR.test(message) ? startOfCause(message) : (LEADING_FOLDERS.exec(message)?.[0].length ?? 0);
  const rest = message.slice(start);
  return wellFormed((start > 0 ? '…' : '') + (rest.length > MAX_TITLE ? `${rest.slice(0, MAX_TITLE - 1)}…` : rest));
}

/** After a cloud's request id, or else at as many of the last links of `a: b: c` as fit. */
function startOfCause(message: string): number {
  const links = [...message.matchAll(/: /g)]
    .map(({ index }) => index + 2)
    .filter((start) => message.length - start >= MIN_CAUSE);
  const afterId = UP_TO_REQUEST_ID.exec(message)?.[0].length ?? 0;
  if (afterId > 0 && message.length - afterId >= MIN_CAUSE) return afterId;
  return links.find((start) => message.length - start <= SHORT_TITLE) ?? links.at(-1) ?? 0;
}

/** A cut can fall inside a surrogate pair. */
function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}
