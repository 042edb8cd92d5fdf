import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

export interface ManualPage {
  /** In the repository, such as `docs/cli.md`. */
  source: string;
  /** In the site, such as `docs/cli/`. */
  path: string;
  title: string;
  html: string;
  /** For the search. */
  text: string;
  sections: { id: string; title: string }[];
}

interface Manual {
  pages: ManualPage[];
  images: { source: string; path: string }[];
}

/** `https://example.com` or `#limits` */
const STAYS_AS_IT_IS = /^(?:[a-z]+:|#)/;
const IMAGE = /^docs\/.*\.(?:png|svg)$/;

const markdown = new MarkdownIt({ html: true });

/** The README, then docs/ in the order of the README's table. Links to other files lead below `filesUrl`. */
export function readManual(filesUrl: string): Manual {
  const files = readdirSync('docs').map((name) => `docs/${name}`);
  const readme = readFileSync('README.md', 'utf8');
  const chapters = files
    .filter((file) => file.endsWith('.md'))
    .sort((a, b) => readme.lastIndexOf(`(${a})`) - readme.lastIndexOf(`(${b})`));
  const paths = new Map([
    ['README.md', 'docs/'],
    ...chapters.map((file) => [file, file.replace(/\.md$/, '/')] as const),
  ]);

  const pages = [...paths].map(([source, path]) => {
    const relink = (address: string): string => {
      if (STAYS_AS_IT_IS.test(address)) return address;
      const [file = '', anchor] = address.split('#');
      const target = posix.join(posix.dirname(source), file);
      const local = IMAGE.test(target) ? target : paths.get(target);
      return (local ? path.replace(/[^/]+/g, '..') + local : `${filesUrl}/${target}`) + (anchor ? `#${anchor}` : '');
    };
    const page = render(readFileSync(source, 'utf8'), relink);
    return { ...page, source, path, ...(source === 'README.md' && { title: 'Overview' }) };
  });
  return { pages, images: files.filter((file) => IMAGE.test(file)).map((file) => ({ source: file, path: file })) };
}

/** Headings get the anchors that they have on GitHub, so that one link works in both places. */
function render(source: string, relink: (address: string) => string): Omit<ManualPage, 'source' | 'path'> {
  const tokens = markdown.parse(source, {});
  const slugger = new GithubSlugger();
  const headings = [];
  const texts = [];
  for (const [index, token] of tokens.entries()) {
    const children = token.children ?? [];
    const text = children.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');
    texts.push(text);
    const opening = tokens[index - 1];
    if (opening?.type === 'heading_open') {
      const id = slugger.slug(text);
      opening.attrSet('id', id);
      headings.push({ id, title: text, tag: opening.tag });
    }
    for (const child of children) {
      for (const name of ['href', 'src']) {
        const address = child.attrGet(name);
        if (address !== null) child.attrSet(name, relink(String(address)));
      }
    }
  }
  return {
    title: headings[0]?.title ?? '',
    html: markdown.renderer.render(tokens, markdown.options, {}),
    text: texts.join(' '),
    sections: headings.filter(({ tag }) => tag === 'h2'),
  };
}
