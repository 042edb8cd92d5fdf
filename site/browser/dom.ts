import type { Nodes } from 'mdast';

type Child = Node | string | false | null | undefined;

/** A string becomes a text node, so no text is ever read as HTML. `name` may carry classes: `span.tag.cause`. */
export function element(name: string, ...children: Child[]): HTMLElement {
  const [tag = '', ...classes] = name.split('.');
  const created = document.createElement(tag);
  created.classList.add(...classes);
  created.append(...children.filter((child) => typeof child === 'string' || child instanceof Node));
  return created;
}

export function link(href: string, ...children: Child[]): HTMLElement {
  return Object.assign(element('a', ...children), { href });
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no #${id}`);
}

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  strong: 'strong',
  emphasis: 'em',
  blockquote: 'blockquote',
  listItem: 'li',
};
/** The only HTML in a comment, besides its closing tag: `<details><summary>Other errors</summary>` */
const FOLD = /^<details><summary>(.*)<\/summary>$/;

/** The bot's comment, from its Markdown tree. */
export function renderBlocks(nodes: Nodes[]): Child[] {
  const blocks: Child[] = [];
  let fold: HTMLElement | null = null;
  for (const node of nodes) {
    if (node.type === 'html') {
      const summary = FOLD.exec(node.value)?.[1];
      fold = summary === undefined ? null : element('details', element('summary', summary));
      blocks.push(fold);
    } else if (fold) fold.append(renderNode(node));
    else blocks.push(renderNode(node));
  }
  return blocks;
}

function renderNode(node: Nodes): Node | string {
  if (node.type === 'inlineCode') return element('code', node.value);
  if (node.type === 'code') return element('pre.printed', node.value);
  if (!('children' in node)) return 'value' in node ? node.value : '';
  if (node.type === 'table') {
    const rows = node.children.map(({ children: cells }, index) =>
      element('tr', ...cells.map((cell) => element(index === 0 ? 'th' : 'td', ...cell.children.map(renderNode)))),
    );
    return element('table', ...rows);
  }
  const children = renderBlocks(node.children);
  if (node.type === 'list') return element(node.ordered ? 'ol.steps' : 'ul', ...children);
  if (node.type === 'link' && /^https?:/.test(node.url)) return link(node.url, ...children);
  return element(TAGS[node.type] ?? 'span', ...children);
}
