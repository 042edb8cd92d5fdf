import type { Nodes, Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { PostLine } from './line.js';

/** How much unfenced text of one thread remark is given. The rest is still read, as plain lines. */
export const MAX_MARKDOWN_LENGTH = 65_536;

/**
 * Only headings, indented code and code spans matter here. Everything that nests or pairs up is switched off, since
 * that is what stalls remark for minutes or overflows its stack; what is left takes linear time and needs no timeout.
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
  for (const node of nodesOf(processor.parse(sourceOf(lines, budget)))) {
    if (!node.position) continue;
    const { start, end } = node.position;
    for (const [offset, line] of marked.slice(start.line - 1, end.line).entries()) {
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

function sourceOf(lines: readonly PostLine[], budget: MarkdownBudget): string {
  const source: string[] = [];
  for (const { text, code } of lines) {
    const line = code ? '' : text;
    if (line.length >= budget.remaining) break;
    budget.remaining -= line.length + 1;
    source.push(line);
  }
  return source.join('\n');
}

/** With no containers, the tree is two levels deep. */
function nodesOf(root: Root): Nodes[] {
  return root.children.flatMap((block): Nodes[] => (block.type === 'paragraph' ? block.children : [block]));
}
