/** A text as its reader sees it, without what merely dresses or encodes it. */
interface PlainView {
  text: string;
  /** Where the character at `index` starts and ends in the original. */
  origin: (index: number) => { start: number; end: number };
}

/** `ESC[1;31m`, however the ESC survived copying: `^[`, `\x1b`, `\033`, `␛`, a replacement character, or not at all. */
const COLOUR = String.raw`(?:[\x1b␛←\ufffd]|\^\[|\\{1,4}(?:x1[bB]|u001[bB]|0?33|e)|#033)\[[\d;]{0,30}[mK]|\[\d[\d;]{0,30}m(?!\])`;
/** Colour codes, and the quotes, spaces and invisible marks that editors and chat programs put in. */
const DRESS = String.raw`${COLOUR}|[“”„«»‘’\u00a0\u00ad\u200b-\u200f\u2060\ufeff]`;
/** `\n`, `\"` and `\u003d` in a string, `%3A` in an address, `&quot;` in HTML, and Markdown's `\_`. */
const ESCAPE = String.raw`\\{1,8}(?:[nrt"'/_]|u00[2-7][\da-fA-F])|%(?:25)?(?:0[9AaDd]|[2-7][\dA-Fa-f])|&(?:quot|apos|lt|gt|amp|#3[49]);`;

const DRESSING = new RegExp(DRESS, 'g');
const DRESSING_AND_ESCAPES = new RegExp(`${DRESS}|${ESCAPE}`, 'g');
/** The `3A` of `%3A` or `\u003A` */
const CHARACTER_CODE = /^(?:%|\\+u00)(?:25)?([\da-f]{2})$/i;

const MEANINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:[“”„«»]|\\+"|&quot;|&#34;)$/, '"'],
  [/^(?:[‘’]|\\+'|&apos;|&#39;)$/, "'"],
  [/^(?:\u00a0|\\+t)$/, ' '],
  [/^\\+n$/, '\n'],
  [/^\\+\/$/, '/'],
  [/^\\+_$/, '_'],
  [/^&lt;$/, '<'],
  [/^&gt;$/, '>'],
  [/^&amp;$/, '&'],
];

/** With its escapes both kept and undone, since `%20` may as well be part of a password as stand before one. */
export function plainViews(text: string): PlainView[] {
  const plain = read(text, DRESSING);
  const unescaped = read(text, DRESSING_AND_ESCAPES);
  return unescaped.text === plain.text ? [plain] : [plain, unescaped];
}

function read(original: string, dressing: RegExp): PlainView {
  if (original.search(dressing) < 0) return { text: original, origin: (start) => ({ start, end: start + 1 }) };
  const starts = new Uint32Array(original.length);
  const ends = new Uint32Array(original.length);
  let length = 0;
  let position = 0;
  const add = (start: number, end: number): void => {
    starts[length] = start;
    ends[length++] = end;
  };
  const text = original.replace(dressing, (found, index: number) => {
    while (position < index) add(position, ++position);
    position += found.length;
    const meaning = undress(found);
    if (meaning) add(index, position);
    return meaning;
  });
  while (position < original.length) add(position, ++position);
  return { text, origin: (index) => ({ start: starts[index] ?? 0, end: ends[index] ?? 0 }) };
}

/** One character, or none. */
function undress(dressing: string): string {
  const code = CHARACTER_CODE.exec(dressing)?.[1];
  if (code) return String.fromCharCode(parseInt(code, 16));
  return MEANINGS.find(([pattern]) => pattern.test(dressing))?.[1] ?? '';
}
