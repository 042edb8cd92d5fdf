import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';

export const MEGABYTE = 1e6;

const VERBS = [
  'creating',
  'listing',
  'deleting',
  'updating',
  'attaching',
  'reading',
  'syncing',
  'tagging',
  'resolving',
];
const NOUNS = ['volume', 'subnet', 'route', 'listener', 'keyset', 'template', 'record', 'policy', 'snapshot', 'lease'];
const QUALIFIERS = ['shared', 'private', 'regional', 'stale', 'default', 'managed', 'internal', 'pending', 'mirrored'];
const PLACES = ['project', 'zone', 'bucket', 'group', 'network', 'account', 'namespace', 'cache'];
const FILES = ['executor.go', 'request_logger.go', 'reflector.go', 'context.go', 'topological_sort.go', 's3fs.go'];
/** One line in this many is an example from the catalog, and as many are errors that it lacks. */
const ERROR_EVERY = 1000;

/** A seeded generator, so that every run measures the same input. */
class Dice {
  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick(items: readonly string[]): string {
    return items[this.below(items.length)] ?? '';
  }

  name(): string {
    return this.below(2 ** 32).toString(36) + this.below(2 ** 32).toString(36);
  }
}

/** Writes what `next` gives until the file has this size. */
export function writeUpTo(path: string, bytes: number, next: () => string | Buffer): string {
  const file = openSync(path, 'w');
  for (let written = 0; written < bytes;) {
    const pieces: Buffer[] = [];
    for (const goal = Math.min(bytes, written + MEGABYTE); written < goal; written += pieces.at(-1)?.length ?? 0) {
      pieces.push(Buffer.from(next()));
    }
    writeSync(file, Buffer.concat(pieces));
  }
  closeSync(file);
  return path;
}

/** Lines of a job log: a timestamp, a klog prefix, and a message with random names in it. */
export function logLines(examples: readonly string[], { allErrors = false } = {}): () => string {
  const dice = new Dice(1);
  let line = 0;
  return () => {
    line++;
    const time = new Date(Date.UTC(2026, 0, 15) + line * 7).toISOString().slice(0, -1);
    const subject = `${dice.pick(VERBS)} ${dice.pick(QUALIFIERS)} ${dice.pick(NOUNS)} "${dice.name()}"`;
    const prefix = `0115 ${time.slice(11)}${100 + dice.below(900)}    4242 ${dice.pick(FILES)}:${dice.below(900)}]`;
    const turn = line % (allErrors ? 2 : ERROR_EVERY);
    if (turn === 0) return `${time}0000Z ${dice.pick(examples)}\n`;
    if (turn === 1) return `${time}0000Z E${prefix} error ${subject}: request ${dice.name()} was rejected\n`;
    return `${time}0000Z I${prefix} ${subject} in ${dice.pick(PLACES)} ${dice.name()} took ${dice.below(999)}ms\n`;
  };
}

export function repeated(paths: readonly string[]): () => Buffer {
  const logs = paths.map((path) => Buffer.concat([readFileSync(path), Buffer.from('\n')]));
  let turn = 0;
  return () => logs[turn++ % logs.length] ?? Buffer.from('\n');
}

/** Error records in the words of the generated log, which is the hard case for a prefilter. */
export function errorRecords(count: number): string {
  const dice = new Dice(2);
  const messages = new Set<string>();
  while (messages.size < count) {
    const subject = `${dice.pick(VERBS)} ${dice.pick(QUALIFIERS)} ${dice.pick(NOUNS)}`;
    messages.add(`error ${subject} for ${dice.pick(QUALIFIERS)} ${dice.pick(PLACES)} %q: %w`);
  }
  const records = [...messages].map((errorMessage, index) => ({
    slug: `record-${index}`,
    errorMessage,
    documentation: 'A generated record.',
  }));
  return records.map((record) => `${JSON.stringify({ record })}\n`).join('');
}
