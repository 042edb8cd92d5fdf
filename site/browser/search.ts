/** The index page's search. All that it needs comes with this script, so it goes on working without a connection. */
import MiniSearch from 'minisearch';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { normalizeText } from '../../src/text/normalize.js';
import { byId, element, link } from './dom.js';

/** Filled in by the bundler. */
declare const MANUAL: { path: string; title: string; text: string }[];

const MAX_MATCHES = 40;
/** A pasted line is for the matcher. More of it than this only slows the search by words. */
const MAX_QUERY_CHARACTERS = 300;

const catalog = compileCatalog();
const words = new MiniSearch<{ id: string; title: string; messages?: string; text: string }>({
  fields: ['id', 'title', 'messages', 'text'],
  tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
  searchOptions: { boost: { id: 2, title: 3, messages: 3 }, prefix: true, fuzzy: (term) => term.length > 5 && 1 },
});
words.addAll([
  ...catalog.entries.map(({ slug, title, messages, mentions, documentation, commonSituations, solutions }) => ({
    id: slug,
    title,
    messages: [...messages.map(({ text }) => text), ...mentions].join(' '),
    text: [documentation, ...[...commonSituations, ...solutions].map(({ text }) => text)].join(' '),
  })),
  ...MANUAL.map(({ path, title, text }) => ({ id: path, title, text })),
]);

const input = byId('query', HTMLInputElement);
const matches = byId('matches', HTMLElement);
const index = byId('index', HTMLElement);
const rows = new Map<string | undefined, HTMLElement>([
  ...[...index.querySelectorAll('li')].map((row) => [row.dataset.slug, row] as const),
  ...MANUAL.map(({ path, title }) => {
    const name = element('span.name', `${title} `, element('span.tag', 'manual'));
    return [path, element('li', link(`../${path}`, name))] as const;
  }),
]);

/** What the product's matcher recognises comes first, since a line's own names and ids defeat a search by words. */
function search(query: string): string[] {
  const recognised = catalog.match(normalizeText(query)).map(({ entry }) => entry.slug);
  const found = words.search(query.slice(0, MAX_QUERY_CHARACTERS), { combineWith: 'AND' });
  return [...new Set([...(catalog.get(query) ? [query] : []), ...recognised, ...found.map(({ id }) => String(id))])];
}

function showMatches(): void {
  const query = input.value.trim();
  const ids = query === '' ? [] : search(query);
  matches.replaceChildren(...ids.slice(0, MAX_MATCHES).flatMap((id) => rows.get(id)?.cloneNode(true) ?? []));
  matches.hidden = ids.length === 0;
  index.hidden = query !== '';
  byId('match-count', HTMLElement).textContent = query === '' ? '' : describeCount(ids.length);
}

function describeCount(count: number): string {
  if (count === 0) return 'Nothing matches. Try fewer words, or the whole line as it was printed.';
  if (count > MAX_MATCHES) return `The best ${MAX_MATCHES} of ${count} matches`;
  return count === 1 ? '1 match' : `${count} matches`;
}

input.value ||= new URLSearchParams(location.search).get('q') ?? '';
showMatches();
input.addEventListener('input', showMatches);
byId('search', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  matches.querySelector('a')?.focus();
});
byId('areas', HTMLElement).addEventListener('click', () => {
  input.value = '';
  showMatches();
});
