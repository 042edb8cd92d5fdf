import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

/** Every address in these names the host `user.example`, so a link that leads there was made from them. */
const PIECES = [
  ...['@someone', '@org/team', '#12', 'org/repo#12', 'GH-12', '/close', 'https://user.example/a', 'www.user.example'],
  ...['[a](https://user.example)', '![a](https://user.example)', 'a@user.example', '<img src=x>', '<!--', '-->'],
  ...['</details>', '</summary>', '`', '``', '```', '~~~', '**', '_', '|', '\\', '&#64;', '# ', '> ', '- ', '[', ']'],
  ...['::', '::stop-commands::x', '::set-output name=cause::x', '##[', '##[add-mask]x', '#', ':', '%0A', ','],
  ...['\n', '\r', '\r\n', '\u0085', '\u2028', '\u00a0', '\t', ' ', ' ', ' ', '\u001b[31m', '"', 'word', '界', '😀'],
];

/** Text full of what Markdown, GitHub, Prow or a runner would act on. */
export const usersText = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((p) => p.join(''));

/** `@name`, `#12` or `GH-12` */
export const REFERENCE = /@\w|#\d|\bGH-\d/i;
const OUR_HTML = /^(?:<details><summary>[^<>&]*<\/summary>|<\/details>)$/;

/** Whatever in a comment, an issue's body or a summary is more than text, and is not ours. */
export function liveParts(markdown: string): string[] {
  const nodes = descendantsOf(unified().use(remarkParse).use(remarkGfm).parse(markdown));
  const isLive = ({ type, value, url }) =>
    (type === 'text' && REFERENCE.test(value)) ||
    (type === 'html' && (!OUR_HTML.test(value) || REFERENCE.test(value))) ||
    (type === 'link' && url.includes('user.example')) ||
    ['image', 'heading', 'blockquote', 'table', 'definition', 'emphasis'].includes(type);
  return [
    ...nodes.filter(isLive).map(({ type, value, url }) => `${type}: ${value ?? url}`),
    ...(markdown.match(/^\/.*/gm) ?? []),
    ...(nodes.findLast(({ position }) => position)?.type === 'code' ? ['a fence that is not closed'] : []),
  ];
}

function descendantsOf(node) {
  return [node, ...(node.children ?? []).flatMap(descendantsOf)];
}
