import { parseFormat } from '../../match/format.js';
import type { KlogPrefix } from '../../report/report.js';
import { printingCallAt } from './calls.js';
import { collectConstants, expressionAt, formatOfValue, type GoFile, UNKNOWN } from './expressions.js';
import { type Token, tokenize } from './tokens.js';

/** A place in the source that prints a message or puts one in an error. */
export interface Site {
  path: string;
  line: number;
  /** Where a call that spans lines ends. Which of its lines a log prefix names depends on the Go release. */
  lastLine: number;
  /** `Run` or `Cluster.Validate`; empty outside functions. */
  function: string;
  /** One line of a Go format string, with its white space collapsed. */
  format: string;
  /** True for a logging call, which the prefix of its output names. */
  logs: boolean;
}

interface GoMessage {
  format: string;
  logs: boolean;
  lastLine: number;
}

/** `Message` as a field, `message` or `errMsg` as a variable. */
const MESSAGE_NAME = /(?:[mM]essage|[mM]sg)$/;
const WORD = /\p{L}{2}/u;

/** The sites of one Go file, in order. A message of several lines gives a site for each, as a log shows them apart. */
export function* findSites(path: string, source: string): Generator<Site> {
  const tokens = tokenize(source);
  const file = { tokens, constants: collectConstants(tokens) };
  let enclosing = '';
  let endOfDeclaration = -1;
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    if (at > endOfDeclaration) {
      endOfDeclaration = token.last;
      if (startsLine(tokens, at)) enclosing = token.text === 'func' ? functionNameAt(tokens, at) : '';
    }
    const message = token.kind === 'word' ? messageAt(file, at, enclosing) : null;
    if (!message) continue;
    for (const format of messageLines(message)) {
      yield { path, line: token.line, lastLine: message.lastLine, function: enclosing, format, logs: message.logs };
    }
  }
}

function startsLine(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.line !== tokens[at - 1]?.line;
}

function functionNameAt(tokens: readonly Token[], keyword: number): string {
  const next = tokens[keyword + 1];
  if (next?.text !== '(') return next?.text ?? '';
  const receiver = tokens.slice(keyword + 2, next.last);
  const typeParameters = receiver.findIndex(({ text }) => text === '[');
  const type = typeParameters === -1 ? receiver.at(-1) : receiver[typeParameters - 1];
  return `${type?.text ?? ''}.${tokens[next.last + 1]?.text ?? ''}`;
}

function messageAt(file: GoFile, at: number, enclosing: string): GoMessage | null {
  const { tokens } = file;
  const next = tokens[at + 1];
  if (!next) return null;
  if (next.text === '(') {
    const call = printingCallAt(file, at + 1);
    return call && { ...call, lastLine: tokens[next.last]?.line ?? next.line };
  }
  const value = startOfMessageValue(tokens, at, enclosing);
  if (value === null) return null;
  return { format: formatOfValue(file, expressionAt(file, value)), logs: false, lastLine: next.line };
}

/** For `Message: x`, `msg := x`, `msg = x`, and `return x` in an `Error` method: the position of `x`. */
function startOfMessageValue(tokens: readonly Token[], at: number, enclosing: string): number | null {
  const word = tokens[at]?.text ?? '';
  if (word === 'return') return enclosing.endsWith('.Error') ? at + 1 : null;
  const mark = tokens[at + 1]?.text;
  if ((mark !== ':' && mark !== '=') || !MESSAGE_NAME.test(word)) return null;
  if (tokens[at + 2]?.text !== '=') return at + 2;
  return mark === ':' ? at + 3 : null;
}

/** A logging call with no words of its own is kept, since its line still tells one release from another. */
function messageLines({ format, logs }: GoMessage): string[] {
  const lines = format
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => parseFormat(line).literals.some((literal) => WORD.test(literal)));
  return lines.length === 0 && logs ? [UNKNOWN] : lines;
}

/** A klog prefix names a file without its folder. */
export function isInFile(site: Site, { file }: KlogPrefix): boolean {
  return site.path.endsWith(file) && (site.path.at(-file.length - 1) ?? '/') === '/';
}

export function isNamedBy(site: Site, prefix: KlogPrefix): boolean {
  return site.logs && site.line <= prefix.line && prefix.line <= site.lastLine && isInFile(site, prefix);
}
