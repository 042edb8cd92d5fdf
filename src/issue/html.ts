import type { PostLine } from './line.js';

const [COMMENT_START, COMMENT_END] = ['<!--', '-->'];
/** The tags that people fold and format logs with. `<bucket>` and the like stand for a redacted value. */
const LAYOUT_TAG = /<\/?(?:details|summary|pre|code|p|br|b|strong)(?: open)? ?\/?>/gi;

/** Removes the comments in which templates give their hints, and layout tags. A comment that never ends is text. */
export function withoutHtml(lines: readonly PostLine[]): PostLine[] {
  const lastEnd = lines.findLastIndex(({ text }) => text.includes(COMMENT_END));
  let inComment = false;
  return lines.map((line, index) => {
    if (!inComment && (line.code || !line.text.includes('<'))) return line;
    let visible = '';
    let from = 0;
    for (;;) {
      const mark = inComment ? COMMENT_END : COMMENT_START;
      const at = index <= lastEnd ? line.text.indexOf(mark, from) : -1;
      if (!inComment) visible += line.text.slice(from, at < 0 ? undefined : at);
      if (at < 0) break;
      from = at + mark.length;
      inComment = !inComment;
    }
    if (index >= lastEnd) inComment = false;
    return { ...line, text: visible.replace(LAYOUT_TAG, '') };
  });
}
