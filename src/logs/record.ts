import { redact } from '../redact/redact.js';
import type { KlogPrefix } from '../report/report.js';

/** One line of a log, or one piece of a line where the line breaks were lost. */
export interface LogRecord {
  /** Without the runner's timestamp. */
  text: string;
  line: number;
  /** The runner's timestamp. */
  time?: string;
  /** The test that printed it, where `go test -json` says. */
  test?: string;
}

/** `Dec  4 08:09:02 ip-10-0-8-187 kubelet[3542]: `, with an ISO date instead, or only `nodeup[834]: `, perhaps after the kernel's time */
const JOURNAL_PREFIX =
  /^\s{0,8}(?:(?:[A-Z][a-z]{2} [ \d]?\d |\d{4}-\d\d-\d\dT)\d\d:\d\d:\d\d\S{0,16} \S{1,253} ([\w.@-]{1,64})(?:\[\d+\])?|(?:\[ *\d+\.\d+\] )?([a-z][\w.-]{1,63})\[\d+\]): ?/;
/** `W0910 09:40:51.334638     834 main.go:142] ` */
const KLOG_PREFIX = /^\s{0,8}([IWEF])\d{4} \d\d:\d\d:\d\d\.\d+\s+\d+ ([\w.-]+):(\d+)\] ?/;
/** A stray control code, `##[error]`, BuildKit's `#72 0.149 `, Terraform's `│ `, Yarn's code, sbt's `[info] `, Turborepo's `web:test: `, pnpm's `apps/web build: `, Compose's `db-1 | `, a time */
const MARGIN =
  /^(?:\s*(?:\p{Cc}(?<!\s)|##\[error\]|#\d+ (?!0x)|\d+\.\d+ |[│╷](?: |$)|➤ YN\d{4}: |\[info\] (?=- | {2})|[@\w/.-]{1,80}:[a-z][\w:-]{0,40}: |[\w.-]{1,40}\/[\w./-]{1,80} (?:build|test|lint|check|type)[\w:-]{0,30}: |[\w.-]{1,60}-\d+ +\| |\[?\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]{8,18}Z?\]? |\[\d\d:\d\d:\d\d\] ))+/u;
/** `09:40:51` */
const CLOCK = /(?<![\d:])([0-2]\d):([0-5]\d):([0-5]\d)/;
const CLOCK_REACH = 80;
const PREFIX_MESSAGE_LENGTH = 200;

export interface RecordParts {
  /** klog's I, W, E or F. */
  level: string | null;
  message: string;
}

export function partsOfRecord(text: string): RecordParts {
  const inner = text.replace(JOURNAL_PREFIX, '');
  const klog = KLOG_PREFIX.exec(inner);
  return klog ? { level: klog[1] ?? null, message: inner.slice(klog[0].length) } : { level: null, message: inner };
}

/** A record without its journald and klog prefixes. */
export function messageOfRecord(text: string): string {
  return partsOfRecord(text).message;
}

export function parseKlogPrefix(text: string): KlogPrefix | null {
  const journal = JOURNAL_PREFIX.exec(text);
  const inner = text.slice(journal?.[0].length ?? 0);
  const [prefix, , file, line] = KLOG_PREFIX.exec(inner) ?? [];
  if (prefix === undefined || file === undefined) return null;
  return {
    program: journal?.[1] ?? journal?.[2] ?? null,
    file,
    line: Number(line),
    message: inner.slice(prefix.length, prefix.length + PREFIX_MESSAGE_LENGTH),
  };
}

/** Without what a build tool or a runner puts before each line of another program. Indentation stays. */
export function withoutMargin(message: string): string {
  return message.replace(MARGIN, '');
}

/** What the program itself wrote, with its indentation. Empty for a record that is not there. */
export function ownText(record: LogRecord | undefined): string {
  return withoutMargin(messageOfRecord(record?.text ?? ''));
}

/** The time of day that a record bears, in seconds. klog gives no year and the journal no zone, so the date is of no use. */
export function readClock({ text, time }: LogRecord): number | undefined {
  const [found, hours, minutes, seconds] = CLOCK.exec(time ?? text.slice(0, CLOCK_REACH)) ?? [];
  return found === undefined ? undefined : Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** For lines that may be quoted alone: a private key's, or a diff's value, is known only by the lines around it. */
export function withoutSecrets(records: LogRecord[]): LogRecord[] {
  const texts = redact(records.map(({ text }) => text).join('\n')).split('\n');
  return records.map((record, index) => ({ ...record, text: texts[index] ?? '' }));
}
