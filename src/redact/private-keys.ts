import { PRIVATE_KEY } from './rules.js';
import type { Secret } from './secret.js';

/** `-----BEGIN RSA PRIVATE KEY-----` and what follows, up to the next armour line or the size of a large key. */
const KEY_BLOCK = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----((?:(?!-----)[^]){0,8000})(-----END)?/g;

/** A run of base64, but not the `n` of a line break that JSON spelt as `\n`. */
const BASE64_RUN = /(?<!\\)[A-Za-z\d+/]+={0,2}/g;

/** Shorter runs are words or log prefixes, but for the last line of a key. */
const MIN_KEY_LINE = 40;

/** The lines of PEM private keys, however they were indented, prefixed, quoted in JSON or run together. */
export function privateKeyLines(text: string): Secret[] {
  return [...text.matchAll(KEY_BLOCK)].flatMap((block) => {
    const [whole, body = '', end = ''] = block;
    const offset = block.index + whole.length - end.length - body.length;
    const runs = [...body.matchAll(BASE64_RUN)];
    const lines = runs.filter((run) => run[0].length >= MIN_KEY_LINE);
    const last = runs.at(-1);
    if (end && last && last[0].length < MIN_KEY_LINE && (lines.length > 0 || last[0].length >= 16)) lines.push(last);
    return lines.map((run) => ({
      kind: PRIVATE_KEY,
      start: offset + run.index,
      end: offset + run.index + run[0].length,
    }));
  });
}
