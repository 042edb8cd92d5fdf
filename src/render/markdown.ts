import type {
  BlockContent,
  Code,
  InlineCode,
  Link,
  List,
  Paragraph,
  PhrasingContent,
  RootContent,
  Strong,
  Table,
  TableRow,
} from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { type Options, toMarkdown as serialize } from 'mdast-util-to-markdown';
import { type SafeText, writeRedacted } from '../redact/redact.js';
import { withoutControls } from './words.js';

declare module 'mdast' {
  interface HtmlData {
    /** What a terminal shows in place of the HTML. */
    caption?: string;
  }
}

/** A string is taken as users' text. */
export type Inline = string | PhrasingContent | Inline[];

/**
 * What GitHub or Prow would act on even when Markdown's own characters are escaped: `@name`, `#12`, `GH-12`, an
 * address, a `/command`, `:emoji:`, a commit's hash, `$math$`, `~strike~`, HTML, and a table's `|`.
 */
const LIVE_WORD = /[@$~<|]|#\d|\bGH-\d|:\/\/|www\.|^\/|:[\w+-]{1,40}:|(?<![\w-])[0-9a-f]{7,40}(?![\w-])/i;
/** The punctuation of the sentence around a word: `("word").` */
const WORD_PARTS = /^([("']{0,3})(.*?)([)"'.,;:!?]{0,3})$/s;
/** All but words and mild punctuation, and what of that makes `GH-12`, `www.`, `https://` or `:emoji:`. */
const LIVE_IN_SUMMARY = /[^\w\u00c0-\u1fff\u3040-\ud7ff ,.:/'()-]|(?<=GH)-|(?<=www)\.|:(?=\/\/|[\w-]{0,40}:)/gi;
const WEB_ADDRESS = /^https?:\/\/[^\s<>]+$/;

const STYLE: Options = { bullet: '-', resourceLink: true, extensions: [gfmTableToMarkdown({ tablePipeAlign: false })] };

export function toMarkdown(blocks: readonly RootContent[]): SafeText {
  const children = blocks.filter((block) => !('children' in block) || block.children.length > 0);
  return writeRedacted(children, (safe) => serialize({ type: 'root', children: safe }, STYLE));
}

/** Text on one line, in which nothing is live: the words that GitHub would act on are set as code. */
export function plain(text: string): PhrasingContent[] {
  return oneLine(text)
    .split(/( )/)
    .flatMap((word): PhrasingContent[] => {
      const [, opening = '', core = '', closing = ''] = WORD_PARTS.exec(word) ?? [];
      if (!LIVE_WORD.test(word) && !LIVE_WORD.test(core)) return [{ type: 'text', value: word }];
      return [{ type: 'text', value: opening }, code(core), { type: 'text', value: closing }];
    });
}

/** Like `plain`, but backticks mark code, as in the catalog's advice. */
export function prose(text: string): PhrasingContent[] {
  const parts = text.split('`');
  return parts.flatMap((part, index) => (index % 2 === 1 && index < parts.length - 1 ? [code(part)] : plain(part)));
}

export function code(text: string): InlineCode {
  return { type: 'inlineCode', value: oneLine(text) };
}

/** Prow obeys a `/command` at the start of a line even inside a fence, so such a line is indented. */
export function codeBlock(text: string | readonly string[], lang = 'text'): Code {
  const value = withoutControls(typeof text === 'string' ? text : text.join('\n'));
  return { type: 'code', lang, value: value.replace(/^\//gm, ' /') };
}

/** Only a web address becomes a link; anything else leaves just the label. */
export function link(label: Inline, url: string): Link | PhrasingContent[] {
  const children = inlines([label]);
  return WEB_ADDRESS.test(url) ? { type: 'link', url: withoutControls(url), children } : children;
}

export function strong(...content: Inline[]): Strong {
  return { type: 'strong', children: trimmed(inlines(content)) };
}

export function paragraph(...content: Inline[]): Paragraph {
  return { type: 'paragraph', children: trimmed(inlines(content)) };
}

export function list(items: Inline[], { ordered = false } = {}): List {
  const children = items.map((item) => ({ type: 'listItem' as const, spread: false, children: [paragraph(item)] }));
  return { type: 'list', ordered, spread: false, children };
}

export function table(header: Inline[], rows: Inline[][]): Table {
  const toRow = (cells: Inline[]): TableRow => ({
    type: 'tableRow',
    children: cells.map((cell) => ({ type: 'tableCell', children: trimmed(inlines([cell])).map(keptInCell) })),
  });
  return { type: 'table', children: [header, ...rows].map(toRow) };
}

/** A backslash before a `|` would cancel the one that escapes it, and so end the cell in the middle of its code. */
function keptInCell(node: PhrasingContent): PhrasingContent {
  if (node.type === 'inlineCode') return { ...node, value: node.value.replaceAll('\\|', '\\ |') };
  return 'children' in node ? { ...node, children: node.children.map(keptInCell) } : node;
}

/** A folded section. Markdown does not work inside `<summary>`, so the summary is reduced to harmless characters. */
export function details(summary: string, content: RootContent[]): RootContent[] {
  const caption = oneLine(summary).replace(LIVE_IN_SUMMARY, ' ');
  const open: BlockContent = { type: 'html', value: `<details><summary>${caption}</summary>`, data: { caption } };
  return [open, ...content, { type: 'html', value: '</details>' }];
}

/** Whether `details` would leave the text as it is. */
export function fitsCaption(text: string): boolean {
  return text.search(LIVE_IN_SUMMARY) < 0;
}

/** `a`, `a and b`, `a, b and c` */
export function series(items: Inline[], conjunction = 'and'): Inline[] {
  return items.map((item, index) => [index === 0 ? '' : index < items.length - 1 ? ', ' : ` ${conjunction} `, item]);
}

function oneLine(text: string): string {
  return withoutControls(text).replace(/\s+/g, ' ');
}

/** Neighbours of one type are joined: the backticks of two code spans that touch would run together. */
function inlines(content: Inline[]): PhrasingContent[] {
  const joined: PhrasingContent[] = [];
  for (const node of content.flatMap(toNodes)) {
    const last = joined.at(-1);
    if (node.type !== 'text' && node.type !== 'inlineCode') joined.push(node);
    else if (last?.type === node.type) joined[joined.length - 1] = { ...last, value: last.value + node.value };
    else if (node.value !== '') joined.push(node);
  }
  return joined;
}

function toNodes(inline: Inline): PhrasingContent[] {
  if (typeof inline === 'string') return plain(inline);
  return Array.isArray(inline) ? inline.flatMap(toNodes) : [inline];
}

function trimmed(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.map((node, index) => {
    if (node.type !== 'text') return node;
    const value = index === 0 ? node.value.trimStart() : node.value;
    return { ...node, value: index === nodes.length - 1 ? value.trimEnd() : value };
  });
}
