/** `> text`, or a bare `>` */
const QUOTE_MARK = /^> ?/gm;
/** A line that starts with neither a quote mark nor its own end. */
const UNQUOTED_LINE = /^[^>\n]/m;

/** True for text copied whole from a Markdown quotation or a mail reply. */
export function isQuoted(text: string): boolean {
  return text.includes('>') && !UNQUOTED_LINE.test(text);
}

export function withoutQuoting(text: string): string {
  return isQuoted(text) ? text.replace(QUOTE_MARK, '') : text;
}
