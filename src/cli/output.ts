import picocolors from 'picocolors';
import { type Colours, safeForTerminal } from '../render/terminal.js';

const DEFAULT_WIDTH = 100;

/** picocolors alone would also colour a pipe wherever CI is set. */
export const colours: Colours = picocolors.createColors(
  !process.env.NO_COLOR && (process.env.FORCE_COLOR ? process.env.FORCE_COLOR !== '0' : process.stdout.isTTY) === true,
);

export const width = process.stdout.isTTY ? Math.min(process.stdout.columns || DEFAULT_WIDTH, DEFAULT_WIDTH) : Infinity;

export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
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
