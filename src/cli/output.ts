import { fstatSync, writeSync } from 'node:fs';
import { type Colours, safeForTerminal, type Terminal } from '../render/terminal.js';

const STDOUT = 1;
const FULL_PIPE_WAIT_MS = 5;
const MAX_WIDTH = 100;
const NO_COLOURS: Colours = { isColorSupported: false, bold: String, dim: String, cyan: String, yellow: String };

/** `process.stdout` and picocolors, which touches it, are slow to load, so a pipe or a file does without them. */
function isTerminal(): boolean {
  return fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY;
}

export async function terminal(): Promise<Terminal> {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal());
  return {
    colours: coloured ? (await import('./colours.js')).COLOURS : NO_COLOURS,
    width: isTerminal() ? Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH) : Infinity,
  };
}

export function print(text: string): void {
  const line = text.endsWith('\n') ? text : `${text}\n`;
  if (isTerminal()) process.stdout.write(line);
  else writeWhole(Buffer.from(line));
}

function writeWhole(bytes: Buffer): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(STDOUT, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader such as `head` may close the pipe early.
      if (code === 'EPIPE') return;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
    }
  }
}

/** JSON leaves C1 controls and a runner's `##[` as they are; escaped, they parse the same and command nothing. */
export function jsonOf(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]|(?<=##)\[/g, escape);
}

export function printJson(value: unknown): void {
  print(jsonOf(value));
}

export function printProblem(message: string): void {
  process.stderr.write(`kops-triage: ${safeForTerminal(message.replace(/\s*\n\s*/g, ' '))}\n`);
}
