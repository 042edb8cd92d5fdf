import { createReadStream } from 'node:fs';
import { RecordReader } from '../../src/logs/reader.js';
import { compileFormat, parseFormat } from '../../src/match/format.js';
import { LiteralFinder } from '../../src/match/literal-finder.js';
import { Matcher } from '../../src/match/matcher.js';

const HOLES = { quoted: String.raw`(?:\\*"[^"]*"|'[^']*'|\S*)`, number: String.raw`-?\d+`, word: '.*', rest: '.*' };

/** A message as a regular expression that both JavaScript and ripgrep take. Holes at its ends are left off. */
export function regexOf(format: string): string {
  const { literals, holes } = parseFormat(format);
  const pieces = literals.map((literal, index) => {
    const hole = holes[index];
    const atEnd = (index === 0 && literal === '') || (index === holes.length - 1 && literals[index + 1] === '');
    const escaped = literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('"', String.raw`\\*"`);
    return escaped + (hole === undefined || (atEnd && hole !== 'number') ? '' : HOLES[hole]);
  });
  return pieces.join('');
}

/** How the peers match: every expression against every line. Prints the numbers of the lines that match. */
export const REGEXP_LOOP = String.raw`
  const { createReadStream, readFileSync } = require('node:fs');
  const [patterns, log] = process.argv.slice(1);
  const expressions = readFileSync(patterns, 'utf8').split('\n').map((source) => new RegExp(source, 'i'));
  let number = 0;
  require('node:readline').createInterface({ input: createReadStream(log) }).on('line', (line) => {
    number++;
    if (expressions.some((expression) => expression.test(line))) console.log(number);
  });`;

/** The numbers of the lines on which the product's own reader and matcher find a message. */
export async function matchingLines(formats: readonly string[], path: string): Promise<number[]> {
  const matcher = new Matcher(formats.map((format) => ({ pattern: compileFormat(format) })));
  const lines = new Set<number>();
  const reader = new RecordReader(new LiteralFinder(matcher.anchors), {
    wants: () => false,
    visit({ text, line }) {
      if (matcher.match(text).length > 0) lines.add(line);
    },
    settle: () => undefined,
  });
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) reader.write(chunk);
  reader.end();
  return [...lines];
}
