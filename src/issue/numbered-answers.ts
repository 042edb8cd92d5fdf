import { firstNamedCloud } from '../facts/cloud.js';
import { VERSION } from '../facts/version.js';
import type { PostLine, Section } from './line.js';
import { questionIn } from './template.js';

/** The sections of the bug template, by their numbers from 1. */
const NUMBERED: Section[] = [
  'kops-version',
  'kubernetes-version',
  'cloud',
  'commands',
  'happened',
  'expected',
  'manifest',
  'logs',
  'other',
];

/** `3. ` or `3)`, but not the start of `1.8.0`. */
const NUMBER = /^[\s*]{0,4}([1-9])[.)](?!\d)[\s*]{0,4}/;
const HOLDS_VERSION = new RegExp(VERSION);

export interface NumberedAnswer {
  section: Section;
  answer: string;
}

/**
 * Some reporters delete the questions and keep their numbers. A numbered list is taken for that where its first item
 * holds a version and its third names a cloud.
 */
export function numberedAnswers(lines: readonly PostLine[]): Map<PostLine, NumberedAnswer> {
  const answers = new Map<PostLine, NumberedAnswer>();
  let last = 0;
  for (const line of lines) {
    const [mark, digit] = (line.code ? null : NUMBER.exec(line.text)) ?? [];
    if (mark === undefined) continue;
    const section = NUMBERED[Number(digit) - 1];
    if (section === undefined || Number(digit) <= last || questionIn(line.text)) break;
    last = Number(digit);
    answers.set(line, { section, answer: line.text.slice(mark.length) });
  }
  const answerTo = (wanted: Section): string =>
    [...answers.values()].find(({ section }) => section === wanted)?.answer ?? '';
  const fitsTemplate = HOLDS_VERSION.test(answerTo('kops-version')) && firstNamedCloud(answerTo('cloud')) !== null;
  return fitsTemplate ? answers : new Map<PostLine, NumberedAnswer>();
}
