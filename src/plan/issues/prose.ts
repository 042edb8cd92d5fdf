/** Three backticks or tildes. A line such as ```` ```a``` ```` is a code span and opens nothing. */
const OPENING_FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
const BARE_FENCE = /^ {0,3}(`{3,}|~{3,})\s*$/;
const QUOTE = /^ {0,3}>/;
/** `<pre>` or `<!--`, unless it is itself shown as code. */
const OPENING_HTML = /(?<!`)<(!--|(?:pre|code|blockquote)\b)/i;
/** `` `kops get` `` */
const CODE_SPAN = /`[^`]+`/g;

/** Says whether a line is the last of the block that is being skipped. */
type BlockEnd = (line: string) => boolean;

/** The lines that the author wrote as their own words: none from code, quotes or hidden comments. */
export function proseLines(text: string): string[] {
  const prose: string[] = [];
  let endsBlock: BlockEnd | null = null;
  for (const line of text.split(/\r\n?|\n/)) {
    if (endsBlock) {
      if (endsBlock(line)) endsBlock = endsBlock === isQuoteEnd ? fenceOpenedBy(line) : null;
      continue;
    }
    endsBlock = fenceOpenedBy(line) ?? htmlOpenedBy(line) ?? (QUOTE.test(line) ? isQuoteEnd : null);
    if (!endsBlock) prose.push(line);
  }
  return prose
    .join('\n')
    .split(/\n[ \t]*\n/)
    .flatMap(linesOfParagraph);
}

/** A code span shows its line breaks as spaces. */
function linesOfParagraph(paragraph: string): string[] {
  return paragraph.replaceAll(CODE_SPAN, (span) => span.replaceAll('\n', ' ')).split('\n');
}

/** Markdown shows the lines that follow a quoted one as part of the quote, up to a blank line or a fence. */
function isQuoteEnd(line: string): boolean {
  return line.trim() === '' || OPENING_FENCE.test(line);
}

function fenceOpenedBy(line: string): BlockEnd | null {
  const fence = OPENING_FENCE.exec(line)?.[1];
  return fence ? (later) => BARE_FENCE.exec(later)?.[1]?.startsWith(fence) === true : null;
}

function htmlOpenedBy(line: string): BlockEnd | null {
  const tag = OPENING_HTML.exec(line)?.[1]?.toLowerCase();
  if (!tag) return null;
  const closes: BlockEnd = (later) => later.toLowerCase().includes(tag === '!--' ? '-->' : `</${tag}>`);
  return closes(line) ? null : closes;
}
