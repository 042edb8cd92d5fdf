import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from '@jest/globals';
import { DEFAULT_LIMITS } from '../../../src/source/limits.js';
import { filesOfTarball } from '../../../src/source/repository/tarball.js';
import { tarballOf } from '../../../stand-in/routes/source.js';
import { collect, PROJECT } from '../support.js';

const read = (chunks, limits = {}) => collect(filesOfTarball(Readable.from(chunks), { ...DEFAULT_LIMITS, ...limits }));

it('reads Go files in any chunks, lists tests and oversized files, and skips the rest', async () => {
  const long = `${'folder/'.repeat(50)}é.go`;
  const tarball = await tarballOf({
    [long]: 'é',
    'a_test.go': 'b',
    'big.go': '12345',
    'vendor/c.go': 'c',
    'd.md': 'd',
    'empty.go': '',
  });
  expect(
    await read(
      [...tarball].map((byte) => Buffer.of(byte)),
      { fileBytes: 4 },
    ),
  ).toEqual([
    { path: long, text: 'é' },
    { path: 'a_test.go', text: null },
    { path: 'big.go', text: null },
    { path: 'empty.go', text: '' },
  ]);
});

it('fails rather than give part of a tarball that was cut', async () => {
  const tarball = await tarballOf(PROJECT);
  for (let length = 0; length < tarball.length; length += 13) {
    await expect(read([tarball.subarray(0, length)])).rejects.toThrow();
  }
  await expect(read([gzipSync(gunzipSync(tarball).subarray(0, 1030))])).rejects.toThrow();
});

it('fails on what is no tarball', async () => {
  await expect(read([Buffer.from('<html>Unicorn</html>')])).rejects.toThrow();
  await expect(read([gzipSync('text '.repeat(1000))])).rejects.toThrow();
});

it('stops at the limits on its size, packed and unpacked', async () => {
  const tarball = await tarballOf({ 'vendor/zeros': '0'.repeat(1e6) });
  await expect(read([tarball], { tarballBytes: 100 })).rejects.toThrow('the tarball is larger');
  await expect(read([tarball], { unpackedBytes: 200_000 })).rejects.toThrow('the unpacked tarball is larger');
});
