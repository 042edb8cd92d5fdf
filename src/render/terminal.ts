import type { List, PhrasingContent, RootContent, Table } from 'mdast';
import type { Colors } from 'picocolors/types.js';
import { type SafeText, writeRedacted } from '../redact/redact.js';
import { withoutControls } from './words.js';

export type Colours = Pick<Colors, 'isColorSupported' | 'bold' | 'dim' | 'cyan' | 'yellow'>;

export interface Terminal {
  colours: Colours;
  /** Where prose wraps. Code never does, so that it can be copied. */
  width: number;
}

/** Redacted text that neither a terminal nor a GitHub runner takes for a command. */
export function safeForTerminal(text: string): SafeText {
  return writeRedacted(text, (safe) => withoutRunnerCommands(withoutControls(safe)));
}

/** The blocks of a comment as coloured text. Their builders have already taken out control codes. */
export function toTerminal(blocks: RootContent[], terminal: Terminal): SafeText {
  return writeRedacted(blocks, (safe) => {
    const texts = safe.map((block) => blockText(block, terminal)).filter((text) => text !== '');
    return withoutRunnerCommands(texts.join('\n\n'));
  });
}

export function withoutRunnerCommands(text: string): string {
  return text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}

function blockText(block: RootContent, terminal: Terminal): string {
  const { colours } = terminal;
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return wrapped(block.children, terminal, '');
    case 'code':
      return block.value.replace(/^.*$/gm, (line) => `  ${colours.dim('│')} ${colours.yellow(line)}`);
    case 'list':
      return listText(block, terminal);
    case 'table':
      return tableText(block, colours);
    case 'html':
      return block.data?.caption ? colours.bold(`${block.data.caption}:`) : '';
    default:
      return '';
  }
}

function listText({ children, ordered }: List, terminal: Terminal): string {
  const items = children.map((item, index) => {
    const bullet = ordered ? `  ${index + 1}. ` : '  - ';
    const content = item.children.flatMap((child) => (child.type === 'paragraph' ? child.children : []));
    return bullet + wrapped(content, terminal, ' '.repeat(bullet.length));
  });
  return items.join('\n');
}

function tableText({ children }: Table, colours: Colours): string {
  const rows = children.map((row) => row.children.map((cell) => toPieces(cell.children, colours, String)));
  const length = (cell: Piece[] = []): number => cell.reduce((total, { text }) => total + text.length, 0);
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => length(row[column]))));
  const padded = (cell: Piece[], column: number): string =>
    cell.map(({ text, paint }) => paint(text)).join('') + ' '.repeat((widths[column] ?? length(cell)) - length(cell));
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()).join('\n');
}

/** A stretch of text that is not broken across lines. */
interface Piece {
  text: string;
  paint: (text: string) => string;
}

function wrapped(content: PhrasingContent[], { colours, width }: Terminal, indent: string): string {
  const words: Piece[][] = [[]];
  for (const piece of toPieces(content, colours, (text) => text)) {
    if (piece.text === ' ') words.push([]);
    else words.at(-1)?.push(piece);
  }
  let column = indent.length;
  const laidOut = words.map((word, index) => {
    const length = word.reduce((total, { text }) => total + text.length, 0);
    const gap = index === 0 ? '' : column + 1 + length > width ? `\n${indent}` : ' ';
    column = (gap.startsWith('\n') ? indent.length : column + gap.length) + length;
    return gap + word.map(({ text, paint }) => paint(text)).join('');
  });
  return laidOut.join('');
}

function toPieces(content: PhrasingContent[], colours: Colours, paint: Piece['paint']): Piece[] {
  return content.flatMap((node): Piece[] => {
    switch (node.type) {
      case 'text':
        return node.value.split(/( )/).flatMap((text) => (text === '' ? [] : [{ text, paint }]));
      case 'inlineCode':
        return [
          {
            text: colours.isColorSupported ? node.value : `\`${node.value}\``,
            paint: (text) => paint(colours.cyan(text)),
          },
        ];
      case 'strong':
        return toPieces(node.children, colours, (text) => paint(colours.bold(text)));
      case 'link':
        return [
          ...toPieces(node.children, colours, paint),
          { text: ' ', paint },
          { text: `<${node.url}>`, paint: colours.dim },
        ];
      default:
        return [];
    }
  });
}
