import type { KlogPrefix } from '../report/report.js';
import { parseKlogPrefix } from './record.js';

/** The start of a log is read line by line, since that is where versions and flags are printed. */
export const HEAD_LINES = 2000;
const MAX_HEAD_CHARACTERS = 200_000;
const MAX_LATER_LINES = 200;
const MAX_PREFIXES = 500;
const MAX_LINE_LENGTH = 2000;

/** A bounded sample of the lines that show versions, the cloud and the programs that ran. */
export class ClueSample {
  private readonly head = new Set<string>();
  private headCharacters = 0;
  private readonly later = new Set<string>();
  private readonly prefixesByPlace = new Map<string, KlogPrefix>();

  get lines(): string[] {
    return [...this.head, ...this.later];
  }

  get prefixes(): KlogPrefix[] {
    return [...this.prefixesByPlace.values()];
  }

  addHeadLine(text: string): void {
    if (this.headCharacters > MAX_HEAD_CHARACTERS) return;
    const line = text.slice(0, MAX_LINE_LENGTH);
    if (this.head.size < this.head.add(line).size) this.headCharacters += line.length;
    const prefix = this.prefixesByPlace.size < MAX_PREFIXES ? parseKlogPrefix(text) : null;
    if (prefix) this.prefixesByPlace.set(`${prefix.program ?? ''} ${prefix.file}:${prefix.line}`, prefix);
  }

  addFactLine(text: string): void {
    const line = text.slice(0, MAX_LINE_LENGTH);
    this.later.delete(line);
    this.later.add(line);
    if (this.later.size > MAX_LATER_LINES) this.later.delete(this.later.values().next().value ?? line);
  }
}
