import type { Nodes, Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isBlank, type PostLine, joinLines } from './line.js';

/** How much unfenced text of one thread remark is given. The rest is still read, as plain lines. */
export const MAX_MARKDOWN_LENGTH = 65_536;
/** Starting remark on a post takes about as long as reading this many characters. */
const SETUP_COST = 100;
/** remark's time grows with the square of a paragraph's lines, so a longer one is handed over in parts. */
const MAX_PARAGRAPH_LINES = 200;

/**
 * Only headings, indented code and code spans matter here. Everything that nests or pairs up is switched off, since
 * that is what stalls remark for minutes or overflows its stack; what is left needs no timeout.
 */
const UNUSED_CONSTRUCTS = [
  'attention',
  'autolink',
  'blockQuote',
  'characterEscape',
  'characterReference',
  'codeFenced',
  'definition',
  'hardBreakEscape',
  'htmlFlow',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
  'list',
  'setextUnderline',
];

const processor = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: UNUSED_CONSTRUCTS } }]);

export interface MarkdownBudget {
  remaining: number;
}

/** Marks headings, indented code, and the lines that lie wholly within backticks. */
export function markStructure(lines: readonly PostLine[], budget: MarkdownBudget): PostLine[] {
  const marked = lines.map((line) => ({ ...line }));
  budget.remaining -= SETUP_COST;
  const parsed = linesToParse(marked, budget);
  if (parsed.length === 0) return marked;
  for (const node of topLevelNodes(processor.parse(joinLines(parsed)))) {
    if (!node.position) continue;
    const { start, end } = node.position;
    for (const [offset, line] of parsed.slice(start.line - 1, end.line).entries()) {
      if (node.type === 'heading') line.heading = true;
      if (node.type === 'code') line.code = true;
      if (node.type !== 'inlineCode') continue;
      const startsInside = offset > 0 || start.column <= line.text.search(/\S/) + 1;
      const endsInside = start.line + offset < end.line || end.column > line.text.trimEnd().length;
      if (startsInside && endsInside) line.code = true;
    }
  }
  return marked;
}

/** The lines that remark is given. One blank line stands for each run of blank or fenced ones. */
function linesToParse(lines: readonly PostLine[], budget: MarkdownBudget): PostLine[] {
  const chosen: PostLine[] = [];
  let paragraphLines = 0;
  for (const line of lines) {
    const isGap = line.code || isBlank(line);
    if (isGap && (chosen.at(-1)?.text ?? '') === '') continue;
    const next = isGap ? { ...line, text: '' } : line;
    if (next.text.length >= budget.remaining) break;
    budget.remaining -= next.text.length + 1;
    chosen.push(next);
    paragraphLines = isGap ? 0 : (paragraphLines + 1) % MAX_PARAGRAPH_LINES;
    if (!isGap && paragraphLines === 0) chosen.push({ ...line, text: '' });
  }
  return chosen;
}

/** With no containers, the tree is two levels deep. */
function topLevelNodes(root: Root): Nodes[] {
  return root.children.flatMap((block): Nodes[] => (block.type === 'paragraph' ? block.children : [block]));
}
