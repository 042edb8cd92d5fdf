import { reporterTexts, type Thread } from '../../src/issue/thread.js';
import { redact } from '../../src/redact/redact.js';
import type { Evidence } from '../../src/report/finding.js';
import { normalizeText } from '../../src/text/normalize.js';
import type { ContextLine } from './messages.js';

const LINES_AROUND = 100;
const MAX_LEAD_LINES = 8;
const MAX_KEPT_CHARACTERS = 20_000;
const MAX_SHOWN_CHARACTERS = 1000;
/** As the scanner counts lines: CRLF, a terminal's CRCRLF, or a progress bar's lone CR. */
const LINE_END = /\r{0,2}\n|\r/;
/** `2026-03-12T09:14:02.1017897Z ` */
const RUNNER_TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z /;

/** Reads no further than it must, and keeps only the lines that it shows. */
export async function readLogContext(text: AsyncIterable<string>, evidence: Evidence): Promise<ContextLine[]> {
  const lead = evidence.line;
  const first = Math.max(1, lead - LINES_AROUND);
  const kept: string[] = [];
  let number = 1;
  let unfinished = '';
  try {
    for await (const part of text) {
      const joined = unfinished + part;
      // These may be the start of a line end that the next part completes.
      const heldBack = joined.endsWith('\r\r') ? 2 : Number(joined.endsWith('\r'));
      const lines = joined.slice(0, joined.length - heldBack).split(LINE_END);
      unfinished = (lines.pop() ?? '').slice(0, MAX_KEPT_CHARACTERS) + '\r'.repeat(heldBack);
      for (const line of lines) {
        if (number++ >= first) kept.push(line);
        if (number > lead + LINES_AROUND) return present(kept, first, evidence);
      }
    }
  } catch {
    // The diagnosis has already said where the file breaks off.
  }
  return present(unfinished === '' ? kept : [...kept, unfinished.trimEnd()], first, evidence);
}

/** Evidence gives the line within a post but not the post, so that is the one whose line there reads most like it. */
export function findIssueContext(thread: Thread, evidence: Evidence): ContextLine[] {
  const { line: lead, text } = evidence;
  const words = new Set(text.split(/\s+/));
  const likeness = (lines: string[]) => (lines[lead - 1] ?? '').split(/\s+/).filter((word) => words.has(word)).length;
  const posts = [...reporterTexts(thread), thread.title].map((post) => post.split(LINE_END));
  const post = posts.reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
  const first = Math.max(1, lead - LINES_AROUND);
  return likeness(post) > 0 ? present(post.slice(first - 1, lead + LINES_AROUND), first, evidence) : [];
}

/** Redacted like the verdict, since people share screenshots of both. */
function present(lines: string[], first: number, evidence: Evidence): ContextLine[] {
  const text = normalizeText(lines.map((line) => line.slice(0, MAX_KEPT_CHARACTERS)).join('\n'));
  const shown = redact(text)
    .split('\n')
    .map((line) => line.replace(RUNNER_TIMESTAMP, ''));
  const start = evidence.line - first;
  const end = start + countLeadLines(shown.slice(start), evidence.text);
  return shown.map((line, index) => ({
    number: first + index,
    text: line.length > MAX_SHOWN_CHARACTERS ? `${line.slice(0, MAX_SHOWN_CHARACTERS)}…` : line,
    isLead: index >= start && index < end,
  }));
}

/** Evidence may join a heading such as `Expected error:` to the lines below it that say what it was. */
function countLeadLines([head = '', ...below]: string[], quoted: string): number {
  const continues = (line: string) => line.trim() !== '' && !head.includes(line.trim()) && quoted.includes(line.trim());
  return 2 + below.slice(0, MAX_LEAD_LINES).findLastIndex(continues);
}
