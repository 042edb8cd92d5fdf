import type { List, PhrasingContent, RootContent } from 'mdast';

/** What could open or close something in running text. `_` cannot, inside a word; `&` only as an entity. */
const INLINE_SYNTAX = /[\\`*[\]<]|(?<![a-z\d])_|_(?![a-z\d])|&(?=[#a-z])|!$/gi;
/** What would make a paragraph a heading, a quotation, a list or a rule: `# `, `> `, `- ` or `1. ` */
const BLOCK_SYNTAX = /^(?:\d{1,9}(?=[.)](?: |$))|(?=[#>+=~-]))/;
const UNSAFE_IN_ADDRESS = /[\\()<>`\s]/g;

/**
 * Writes the few kinds of node that markdown.ts builds. remark-stringify does this for all of Markdown, but takes
 * longer to load and warm up than the CLI takes to diagnose a small log.
 */
export function toMarkdown(blocks: readonly RootContent[]): string {
  const texts = blocks.map(blockText).filter((text) => text !== '');
  return texts.length > 0 ? `${texts.join('\n\n')}\n` : '';
}

function blockText(block: RootContent): string {
  switch (block.type) {
    case 'paragraph':
      return inlineText(block.children).replace(BLOCK_SYNTAX, '$&\\');
    case 'code': {
      const fence = backticksAround(block.value, 3);
      return `${fence}${block.lang ?? ''}\n${block.value}\n${fence}`;
    }
    case 'list':
      return listText(block);
    case 'html':
      return block.value;
    default:
      throw new Error(`A ${block.type} node cannot be written as a block`);
  }
}

function listText({ children, ordered }: List): string {
  const lines = children.map(
    (item, index) => `${ordered ? `${index + 1}.` : '-'} ${item.children.map(blockText).join(' ')}`,
  );
  return lines.join('\n');
}

function inlineText(nodes: readonly PhrasingContent[]): string {
  return nodes.map(phraseText).join('');
}

function phraseText(node: PhrasingContent): string {
  switch (node.type) {
    case 'text':
      return node.value.replace(INLINE_SYNTAX, '\\$&');
    case 'inlineCode': {
      const fence = backticksAround(node.value, 1);
      const padding = /^[` ]|[` ]$/.test(node.value) && node.value.trim() !== '' ? ' ' : '';
      return `${fence}${padding}${node.value}${padding}${fence}`;
    }
    case 'strong':
      return `**${inlineText(node.children)}**`;
    case 'link':
      return `[${inlineText(node.children)}](${node.url.replace(UNSAFE_IN_ADDRESS, percentEncoded)})`;
    default:
      throw new Error(`A ${node.type} node cannot be written in a line`);
  }
}

/** More backticks than the text has in a row, so that it cannot end its own fence. */
function backticksAround(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(atLeast, longest + 1));
}

function percentEncoded(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}
