import { redact, type SafeText, writeRedacted } from '../redact/redact.js';
import { safeForTerminal, type Terminal, withoutRunnerCommands } from '../render/terminal.js';
import picocolors from 'picocolors';

const MAX_WIDTH = 100;
const BAR_WIDTH = 20;

export function terminal(): Terminal {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const { isTTY = false, columns } = process.stdout as Partial<NodeJS.WriteStream>;
  return {
    colours: picocolors.createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTTY)),
    width: isTTY ? Math.min(columns || MAX_WIDTH, MAX_WIDTH) : Infinity,
  };
}

export function print(text: SafeText): void {
  process.stdout.write(withoutRunnerCommands(text.endsWith('\n') ? text : `${text}\n`));
}

/** JSON leaves C1 controls and a runner's `##[` as they are; escaped, they parse the same and command nothing. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(writeRedacted(value, (safe) => JSON.stringify(safe, null, 2).replace(/[\u007f-\u009f]|(?<=##)\[/g, escape)));
}

export function printProblem(message: string): void {
  process.stderr.write(`kops-triage: ${safeForTerminal(redact(message).replace(/\s*\n\s*/g, ' '))}\n`);
}

/** Redraws one line in a terminal. Elsewhere it writes a line for each fifth of the work. */
export function progressBar(
  total: number,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): (done: number) => void {
  const fifthsOf = (done: number): number => Math.floor((5 * done) / total);
  return (done) => {
    const bar = `[${'#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-')}] ${done}/${total}`;
    if (stream.isTTY) stream.write(`\r${bar}${done === total ? '\n' : ''}`);
    else if (fifthsOf(done) > fifthsOf(done - 1)) stream.write(`${bar}\n`);
  };
}
