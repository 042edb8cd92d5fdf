import type { RootContent } from 'mdast';
import type { Report } from '../../src/report/report.js';

/** What the page asks of the worker. */
export interface Submission {
  file: File;
  /** Null leaves it to the worker. */
  subject: Report['subject'] | null;
}

export interface ContextLine {
  number: number;
  text: string;
  isLead: boolean;
}

export interface Answer {
  type: 'answer';
  report: Report;
  /** The Report's comment, parsed. */
  comment: RootContent[];
  /** The lines around the lead; none where there is no lead. */
  context: ContextLine[];
}

export type Reply = Answer | { type: 'progress'; share: number } | { type: 'problem'; message: string };
