import type { PostLine } from './line.js';
import { questionIn } from './template.js';

const BACKTICKS = /`{3,}/;
const TILDES = /^\s{0,8}~{3,}[\w-]{0,20}\s*$/;
/** The `yaml` of an opening fence. Anything longer is a log glued to the fence. */
const LANGUAGE = /^ ?[a-z][\w+-]{0,15}\s*$/i;

/**
 * Marks fenced lines as code and removes the fences. Reporters glue fences to the log, open them in mid-sentence and
 * leave them open, where CommonMark would drop a line or swallow the rest of the post; this reads what they meant.
 */
export function markFences(lines: readonly PostLine[]): PostLine[] {
  let open: '`' | '~' | null = null;
  return lines.map((line) => {
    if (open && questionIn(line.text)) open = null;
    if (open !== '`' && TILDES.test(line.text)) {
      open = open ? null : '~';
      return { ...line, text: '', code: true };
    }
    const pieces = open === '~' ? [line.text] : line.text.split(BACKTICKS);
    if (pieces.length === 1) return open ? { ...line, code: true } : line;

    const wasOpen = open !== null;
    const [before = '', after = ''] = pieces;
    if (pieces.length % 2 === 1) {
      const isWhollyCode = wasOpen || (before + (pieces.at(-1) ?? '')).trim() === '';
      return isWhollyCode ? { ...line, text: pieces.join(''), code: true } : { ...line, text: pieces.join('`') };
    }
    const namesLanguage = pieces.length === 2 && LANGUAGE.test(after) && (!wasOpen || before.trim() === '');
    open = wasOpen && !namesLanguage ? null : '`';
    const text = namesLanguage ? before : pieces.join(' ').trim();
    const isOnlyProse = !wasOpen && before.trim() !== '' && (namesLanguage || after.trim() === '');
    return { ...line, text, code: !isOnlyProse };
  });
}
