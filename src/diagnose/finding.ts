import type { EntryMatch } from '../catalog/catalog.js';
import { messageOfRecord } from '../logs/record.js';
import { redact } from '../redact/redact.js';
import type { Finding } from '../report/finding.js';
import type { Role } from '../report/vocabulary.js';
import { adviceFor, type Audience } from './advice.js';

const MAX_EVIDENCE = 500;
const MAX_TITLE = 120;
const MAX_OTHER_CAPTURES = 10;
/** How much of what precedes the match is kept when a long record is cut. */
const LEAD_IN = 150;
const MIN_INNERMOST = 25;
/** `Error: error running tasks: ...`, as Go programs wrap their errors */
const WRAPPED_ERROR = /^(?:Error: |error |failed to |\(will retry\): )/;
/** The folders of `/home/runner/work/app/src/Main.java` */
const LONG_PATH = /(?<=^| )\/?(?:[\w.@-]{1,80}\/){3,30}/g;

/** An error as it stands in a log or an issue. */
export interface Occurrence {
  match: EntryMatch | null;
  text: string;
  line: number;
  count: number;
  excerpt?: string[];
}

/** Everything that a finding quotes is redacted here, before anything is cut. */
export function toFinding({ match, text, line, count, excerpt }: Occurrence, role: Role, audience: Audience): Finding {
  const clean = redact(text);
  const isNoSecret = (value: string): boolean => clean.includes(value);
  const captures = Object.fromEntries(Object.entries(match?.captures ?? {}).filter(([, value]) => isNoSecret(value)));
  const otherCaptures = Object.entries(match?.otherCaptures ?? {})
    .map(([name, values]) => [name, values.filter(isNoSecret).slice(0, MAX_OTHER_CAPTURES)] as const)
    .filter(([, values]) => values.length > 0);
  const matchStart = match ? redact(text.slice(0, match.start)).length : null;
  return {
    role,
    slug: match?.entry.slug ?? null,
    title: match?.entry.title ?? titleOf(clean),
    area: match?.entry.area ?? null,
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

function titleOf(text: string): string {
  const message = messageOfRecord(text).replace('##[error]', '').replace(/\s+/g, ' ').trim();
  if (message.length <= MAX_TITLE) return message;
  const brief = WRAPPED_ERROR.test(message) ? innermost(message) : message.replace(LONG_PATH, '…/');
  return brief.length > MAX_TITLE ? wellFormed(`${brief.slice(0, MAX_TITLE - 1)}…`) : brief;
}

/** As many of the last links of `a: b: c` as fit. */
function innermost(message: string): string {
  const start = message.indexOf(': ', message.length - MAX_TITLE);
  const tail = message.slice(start + 2);
  return start >= 0 && tail.length >= MIN_INNERMOST ? `…${tail}` : message;
}

/** A cut can fall inside a surrogate pair. */
function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}
