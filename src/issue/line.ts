import type { Config } from '../config/schema.js';

/** The nine sections of the bug template and the two of the feature template. */
export type Section = keyof Config['issues']['headings'];

/** A line of a post, without its `>` and fence marks. */
export interface PostLine {
  text: string;
  /** Counted from 1 within its post. */
  number: number;
  quoted: boolean;
  /** Fenced, indented, or wholly inside backticks. */
  code: boolean;
  /** A Markdown heading, whatever it says. */
  heading: boolean;
}

/** A line that the reporter wrote or pasted. */
export interface Line {
  text: string;
  number: number;
  /** 0 for the title and the body, then the reporter's comments in order. */
  post: number;
  /** Null under no heading. The title is a section of its own. */
  section: Section | 'title' | null;
  /** Set as code, or plainly a log record. A line that is not may still be output pasted with no fence. */
  pasted: boolean;
}

export function isBlank({ text }: { text: string }): boolean {
  return text.trim() === '';
}

export function joinLines(lines: readonly { text: string }[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** Fewer than one sentence has. */
const FEW_WORDS = 15;

export function hasFewWords(lines: readonly Line[]): boolean {
  const body = joinLines(lines.filter(({ section, text }) => section !== 'title' && !text.startsWith('/')));
  return body.split(/\s+/, FEW_WORDS).length < FEW_WORDS;
}
