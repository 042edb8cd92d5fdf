import { PRIVATE_KEY, type Secret } from './secret.js';
import { hasMixedCase, looksLikeBase64 } from './values.js';

/** `-----BEGIN RSA PRIVATE KEY-----`, `-----END CERTIFICATE-----`, or PuTTY's `Private-Lines: 14` */
const ARMOUR = /-{4,5} ?(BEGIN|END) ([A-Z\d ]{3,40})-{4}|Private-Lines: \d/g;
/** A run of base64, but not the `n` of a line break that JSON spelt as `\n` */
const BASE64_RUN = /(?<![\\A-Za-z\d+/])[A-Za-z\d+/]+={0,2}|(?<=\\n)[A-Za-z\d+/]+={0,2}/g;
/** Without a run this long, a text holds no part of a key that is worth hiding. */
const LONG_RUN = /[A-Za-z\d+/]{16}/;
/** `host id: `, `sha384-` or `/blob/`: what says that the base64 after it is an identifier or a digest */
const LABEL =
  /(?:id(?:-2)?|sha\d*|hash|digest|checksum|etag|signature|integrity|ssh-\w+|nistp\d+)["']?[-:=> ]{1,3}["']?$|[\w][-_.]$/i;
/** `deploy | `, `nodeup[834]: `, `#8 0.412 `, a timestamp, or only indentation: what precedes a line's own text */
const PREFIX = /(?:^|\n|\||\]:?|\):|\dZ|\d\.\d+)[ \t>]*$/;
/** `/tmp/TestCreate123/001`, or a run that goes on as `-more` or `.json` */
const PATH_OR_NAME = /^\/[a-z]{3,}\/|[-_.]\w$/;
/** A full line as a part of a path, such as `dump/LINE/journal` */
const LINE_IN_PATH = /^(?:[a-z]{1,30}\/){0,3}(?:.{64}|.{70}|.{76})(?:\/[a-z]{1,30}){1,3}$/;
const LINE_END = /^[ \t]*(?:\r?\n|$)/;

/** PEM, OpenSSH and MIME wrap at these widths. */
const WIDTHS = [64, 70, 76];
const MIN_LINE = 16;
/** A 4,096-bit key, with a long prefix on each line */
const MAX_KEY = 16_000;
/** The most that a log puts between two lines of a key */
const MAX_GAP = 300;

interface Base64Run {
  start: number;
  end: number;
  text: string;
}

/**
 * The lines of private keys, however they were indented, prefixed, quoted in JSON or run together. An excerpt may hold
 * neither armour line, so a line that could be a key's is hidden too, without an alarm: it may be a certificate's.
 */
export function privateKeyLines(text: string): Secret[] {
  if (!LONG_RUN.test(text)) return [];
  const secrets: Secret[] = [];
  let start = 0;
  let isOpen = false;
  const search = (end: number, isClosed: boolean): void => {
    const lines = keyLines(text.slice(start, end), isOpen, isClosed);
    const kindAt = (line: Base64Run) => ((isOpen && line.start < MAX_KEY) || isClosed ? PRIVATE_KEY : null);
    for (const line of lines) secrets.push({ kind: kindAt(line), start: start + line.start, end: start + line.end });
  };
  for (const { 0: armour, 1: edge, 2: label = 'PRIVATE KEY', index } of text.matchAll(ARMOUR)) {
    const isKey = label.includes('PRIVATE KEY');
    search(index, isKey && edge === 'END');
    isOpen = isKey && edge !== 'END';
    start = index + armour.length;
  }
  search(text.length, false);
  return secrets;
}

/** `text` lies between armour lines. `isOpen` and `isClosed` say whether a private key's stand before and after it. */
function keyLines(text: string, isOpen: boolean, isClosed: boolean): Base64Run[] {
  const lines: Base64Run[] = [];
  for (const { 0: found, index: start } of text.matchAll(BASE64_RUN)) {
    const run = { start, end: start + found.length, text: found };
    const previous = lines.at(-1);
    const follows = previous !== undefined && start - previous.end < MAX_GAP;
    const isNearEnd = isClosed && text.length - run.end < MAX_GAP;
    const isArmoured = (isOpen && (follows || start < MAX_GAP)) || isNearEnd;
    const isLine =
      (isArmoured && isBody(found)) ||
      isStrayLine(text, run) ||
      (follows && WIDTHS.includes(previous.text.length) && isLastLine(text, run, previous, isNearEnd));
    if (isLine) lines.push(run);
  }
  return lines;
}

function isBody(run: string): boolean {
  return run.length >= MIN_LINE && (looksLikeBase64(run) || (run.length >= 60 && hasMixedCase(run)));
}

/** A full line anywhere, or a shorter one that is all that its line says. */
function isStrayLine(text: string, { start, end, text: run }: Base64Run): boolean {
  if (LINE_IN_PATH.test(run) && looksLikeBase64(run) && !PATH_OR_NAME.test(run)) return true;
  if (run.length < MIN_LINE || run.length > 76 || !looksLikeBase64(run)) return false;
  const before = text.slice(Math.max(0, start - 60), start);
  if (LABEL.test(before) || PATH_OR_NAME.test(text.slice(start, end + 2))) return false;
  if (WIDTHS.includes(run.length) && !run.endsWith('=')) return true;
  const couldBeLine =
    run.length >= 60 || run.endsWith('=') || (run.length % 4 === 0 && run.length >= 24 && /\d/.test(run));
  return couldBeLine && PREFIX.test(before) && LINE_END.test(text.slice(end, end + 40));
}

/** A key's last line may be only four characters, but it stands between the same two as the line before it. */
function isLastLine(text: string, run: Base64Run, previous: Base64Run, isNearEnd: boolean): boolean {
  const after = ({ end }: Base64Run): string => text[end] ?? '\n';
  const isAligned = (text[previous.start - 1] ?? '\n') === text[run.start - 1] && after(previous) === after(run);
  if (!isAligned || run.text.length < 2) return false;
  const isSpaced = after(run) === ' ' && run.start > previous.end + 1;
  return run.text.endsWith('=') || (isNearEnd && !isSpaced) || (run.text.length >= 8 && looksLikeBase64(run.text));
}
