import { expect, it } from '@jest/globals';
import { decodeIndex, encodeIndex, INDEX_VERSION } from '../../../src/source/index/encoding.js';
import { indexOf, PROJECT } from '../support.js';

it('reads back the index that it wrote', async () => {
  const index = await indexOf(PROJECT);
  expect(index).toMatchObject({ module: 'example.org/orchard', sites: { length: 3 } });
  expect(decodeIndex(encodeIndex(index))).toEqual(index);
});

it('notices a change to any byte, and a cut at any length', async () => {
  const bytes = encodeIndex(await indexOf(PROJECT));
  for (let at = 0; at < bytes.length; at++) {
    const changed = Buffer.from(bytes);
    changed[at] ^= 1;
    expect([decodeIndex(changed), decodeIndex(bytes.subarray(0, at))]).toEqual([null, null]);
  }
});

it('refuses an index of another version', async () => {
  const text = encodeIndex(await indexOf(PROJECT)).toString();
  expect(decodeIndex(Buffer.from(text.replace(` ${INDEX_VERSION} `, ` ${INDEX_VERSION + 1} `)))).toBeNull();
});
