import { splitFlattened } from '../logs/flattened.js';
import type { Redacted } from '../redact/redact.js';
import { normalizeText } from '../text/normalize.js';
import { markFences } from './fences.js';
import type { Headings } from './form-label.js';
import { withoutHtml } from './html.js';
import { isBlank, type Line, type Section } from './line.js';
import { markStructure, MAX_MARKDOWN_LENGTH } from './markdown.js';
import { isLogRecord } from './output.js';
import { reporterPosts } from './posts.js';
import { OthersWords, unquoted } from './quotes.js';
import { type SectionedLine, splitSections } from './sections.js';
import type { Thread } from './thread.js';

const MAX_TITLE_LENGTH = 1024;

/** What the reporter said, without the template's text, quoted replies, bystanders and bots. */
export interface Account {
  /** The title first. Blank lines are left out. */
  lines: Line[];
  /** For each of the reporter's posts, what others wrote since the one before it. */
  prompts: string[];
  /** The same without the bots. */
  peoplesPrompts: string[];
  usesKopsTemplate: boolean;
  /** True where the reporter wrote more than is read. */
  cut: boolean;
}

export function readAccount(thread: Redacted<Thread>, headings: Headings): Account {
  const title = normalizeText(thread.title.slice(0, MAX_TITLE_LENGTH));
  const lines: Line[][] = [[{ text: title, number: 1, post: 0, section: 'title', pasted: false }]];
  const others = new OthersWords();
  const markdownBudget = { remaining: MAX_MARKDOWN_LENGTH };
  const { posts, cut } = reporterPosts(thread);
  let usesKopsTemplate = false;
  for (const [post, { rows, prompt }] of posts.entries()) {
    others.add(prompt);
    const written = rows.map((text, index) => unquoted(text, index + 1));
    const visible = withoutHtml(markFences(others.removeFrom(written)));
    const sectioned = splitSections(markStructure(visible, markdownBudget), headings);
    usesKopsTemplate ||= sectioned.usesKopsTemplate;
    lines.push(sectioned.lines.filter((line) => !isBlank(line)).flatMap((line) => splitRecords(line, post)));
  }
  return {
    lines: lines.flat(),
    prompts: posts.map(({ prompt }) => prompt),
    peoplesPrompts: posts.map(({ peoplesPrompt }) => peoplesPrompt),
    usesKopsTemplate,
    cut,
  };
}

export function linesIn({ lines }: Account, ...sections: (Section | 'title')[]): Line[] {
  return lines.filter(({ section }) => section !== null && sections.includes(section));
}

/** One line may hold a whole log whose line breaks were lost. */
function splitRecords({ text, number, section, code }: SectionedLine, post: number): Line[] {
  return splitFlattened(text).map((record) => ({
    text: record,
    number,
    post,
    section,
    pasted: code || isLogRecord(record),
  }));
}
