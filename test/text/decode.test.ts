import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { decodeText, MAX_TEXT_BYTES } from '../../src/text/read-file.js';
import { utf8Stream } from '../../src/text/decode.js';
import { chunksOf } from '../support/logs.js';

const TEXT = 'Error: café "é" not found 😀\n'.repeat(300);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const NOISE = Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256));

async function streamed(bytes, name) {
  const chunks = [];
  for await (const chunk of utf8Stream(chunksOf(bytes, 7), name)) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks).toString();
}

describe.each([
  ['a whole file', async (bytes, name) => decodeText(bytes, name)],
  ['a stream', streamed],
])('%s', (_, read) => {
  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
    ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
    ['gzip', gzipSync(TEXT)],
    ['gzipped UTF-16', gzipSync(utf16(`\ufeff${TEXT}`))],
  ])('is read from %s', async (_, bytes) => {
    expect(await read(bytes, 'a.log')).toBe(TEXT);
  });

  test.each([
    [NOISE, 'a.log: this is a binary file, not text'],
    [utf16(TEXT), 'UTF-16 needs a byte-order mark'],
    [gzipSync(NOISE), 'a.log: this is a binary file, not text'],
    [Buffer.from('PK\x03\x04rest'), 'a.log: this is a zip archive'],
    [Buffer.from('\x1f\x8b not gzip at all', 'latin1'), /^a\.log: .*gzip/],
  ])('that is not text is refused by name (%#)', async (bytes, message) => {
    await expect(read(bytes, 'a.log')).rejects.toThrow(message);
  });
});

test('a whole file that expands past the limit is refused', () => {
  const bomb = gzipSync(Buffer.alloc(MAX_TEXT_BYTES + 1, 'a'), { level: 1 });
  expect(() => decodeText(bomb, 'a.gz')).toThrow('a.gz: larger than the limit of 32 MiB');
});

test('a stream stops where it expands past the limit', async () => {
  const bomb = Buffer.concat(Array(100).fill(gzipSync(Buffer.alloc(2 ** 23, 'a'))));
  let size = 0;
  const drain = async () => {
    for await (const chunk of utf8Stream(chunksOf(bomb), 'a.gz')) size += chunk.length;
  };
  await expect(drain()).rejects.toThrow('limit of 200 times its compressed size');
  expect(size).toBeLessThan(400e6);
});

test('the source of a refused stream is closed', async () => {
  let closed = false;
  async function* source() {
    try {
      for (;;) yield NOISE;
    } finally {
      closed = true;
    }
  }
  await expect(utf8Stream(source(), 'a.log').next()).rejects.toThrow('binary');
  expect(closed).toBe(true);
});
