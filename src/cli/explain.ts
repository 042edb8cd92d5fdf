import type { Catalog } from '../catalog/catalog.js';
import type { Entry } from '../catalog/entry.js';
import { redact } from '../redact/redact.js';
import { entryBlocks } from '../render/entry.js';
import { code, list, paragraph, prose } from '../render/markdown.js';
import { normalizeText } from '../text/normalize.js';
import { type Options, usageError } from './options.js';
import { printJson } from './output.js';
import { printBlocks } from './present.js';
import { settingsFromFlags } from './settings.js';

const MAX_SUGGESTIONS = 8;

interface Found {
  entry: Entry;
  captures: Record<string, string>;
}

export async function explainCommand(options: Options): Promise<void> {
  const query = redact(normalizeText(options.operands.join(' '))).trim();
  if (query === '') throw usageError('explain needs an error message or a slug');
  const { catalog } = await settingsFromFlags(options);
  const candidates = entriesMentioning(query, catalog);
  const found = lookUp(query, catalog) ?? (candidates.length === 1 ? candidates[0] : undefined);
  if (options.format === 'json') {
    printJson(
      found
        ? { ...found.entry, messages: found.entry.messages.map(({ text }) => text), captures: found.captures }
        : null,
    );
    return;
  }
  const suggestions = candidates
    .slice(0, MAX_SUGGESTIONS)
    .map(({ entry }) => [code(entry.slug), ': ', prose(entry.title)]);
  const blocks = found
    ? entryBlocks(found.entry, found.captures)
    : [
        paragraph('No entry matches this.', suggestions.length > 0 ? ' These have the same words:' : ''),
        list(suggestions),
      ];
  printBlocks(blocks, options.format);
}

function lookUp(query: string, catalog: Catalog): Found | undefined {
  const named = catalog.get(query);
  return named ? { entry: named, captures: {} } : query.split('\n').flatMap((line) => catalog.match(line))[0];
}

/** People often remember only part of a message. */
function entriesMentioning(query: string, catalog: Catalog): Found[] {
  const words = query.toLowerCase().split(/\s+/);
  const mentions = ({ slug, title, messages }: Entry): boolean => {
    const text = [slug, title, ...messages.map((message) => message.text)].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return catalog.entries.filter(mentions).map((entry) => ({ entry, captures: {} }));
}
