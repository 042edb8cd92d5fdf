import { expect, test } from '@jest/globals';
import { Catalog } from '../../src/catalog/catalog.js';
import { listingOf } from '../../src/catalog/listing.js';
import { pack, unpack } from '../../src/catalog/packed.js';
import { Triggers } from '../../src/logs/triggers.js';
import { builtinCatalog, entriesOf } from '../support/logs.js';

test('the built-in entries come out of their packed form as they went in', () => {
  const { entries } = builtinCatalog();
  expect(unpack(pack(entries)).map((listing) => listing.open())).toEqual(entries);
});

test('text beyond ASCII does not shift the entries after it', () => {
  const entries = entriesOf(
    { slug: 'first', errorMessage: 'größe ✘ %s', title: 'Too large 💥' },
    { slug: 'second', errorMessage: 'key is missing' },
  );
  const catalog = new Catalog(unpack(pack(entries)));
  expect(catalog.match('key is missing')[0].entry).toEqual(entries[1]);
  expect(catalog.match('größe ✘ 12')[0].entry).toEqual(entries[0]);
  expect(catalog.get('first')).toBe(catalog.entries[0]);
});

test('an entry with a regular expression cannot be packed', () => {
  const [entry] = entriesOf({ slug: 'mine', errorMessage: 'key is missing' });
  const messages = [{ ...entry.messages[0], regex: { anchors: null } }];
  expect(() => pack([{ ...entry, messages }])).toThrow("record 1: a built-in entry's messages must be format strings");
});

test('only the entries whose anchors a line holds are opened', () => {
  const opened = [];
  const listings = entriesOf(
    { slug: 'first', errorMessage: 'disk is full' },
    { slug: 'second', errorMessage: 'key %q is missing' },
    { slug: 'third', errorMessage: 'no route to host' },
  ).map((entry) => ({
    ...listingOf(entry),
    open() {
      opened.push(entry.slug);
      return entry;
    },
  }));
  const catalog = new Catalog(listings);
  Triggers.for(catalog);
  expect(catalog.match('key "a" is missing')).toMatchObject([{ entry: { slug: 'second' } }]);
  expect(catalog.match('key "b" is missing')).toHaveLength(1);
  expect(opened).toEqual(['second']);
});
