import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { sampleLine } from '../../src/match/format.js';
import { buildIndex, type SourceIndex } from '../../src/source/index/build.js';
import { readCached, writeCached } from '../../src/source/index/disk.js';
import { decodeIndex, encodeIndex } from '../../src/source/index/encoding.js';
import type { SourceFile } from '../../src/source/index/files.js';
import { DEFAULT_LIMITS } from '../../src/source/limits.js';
import { filesOfDirectory } from '../../src/source/local.js';
import { traceChain } from '../../src/source/message/chain.js';
import { isClone, openClone } from '../../src/source/repository/clone.js';
import { INSTALL_COMMAND, loadTreeSitter } from './tree-sitter.js';

const ROUNDS = 5;
const { signal } = new AbortController();

async function readFiles(directory: string, ref: string): Promise<SourceFile[]> {
  const clone = isClone(directory) ? openClone(directory, '', DEFAULT_LIMITS, signal) : null;
  const source = clone?.files((await clone.findCommit(ref)) ?? ref) ?? filesOfDirectory(directory, DEFAULT_LIMITS);
  const files: SourceFile[] = [];
  for await (const file of source) files.push(file);
  return files;
}

/** Of all threads, so that the compiler's and the garbage collector's work counts. */
async function cpuMilliseconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The first round is what an Action pays, with nothing compiled yet; the median is what a running App pays. */
async function measure(work: () => unknown): Promise<{ first: number; median: number }> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await cpuMilliseconds(work));
  return { first: times[0] ?? NaN, median: times.toSorted((a, b) => a - b)[ROUNDS >> 1] ?? NaN };
}

/** Prints each message with sample values and traces it back, with no prefix, wrapper or cloud to help. */
function traceBack(index: SourceIndex): Record<string, number> {
  const counts = { 'its own site': 0, 'its own site among others': 0, 'only other sites': 0, nothing: 0 };
  for (const site of index.sites) {
    const chain = traceChain({ text: sampleLine(site.format), prefix: null, captures: [] }, index, null);
    const link = chain.find((sites) => sites.includes(site));
    if (link) counts[link.length === 1 ? 'its own site' : 'its own site among others']++;
    else counts[chain.length > 0 ? 'only other sites' : 'nothing']++;
  }
  return counts;
}

async function compare(files: SourceFile[], cacheFile: string): Promise<void> {
  const texts = files.flatMap(({ path, text }) => (text !== null && path.endsWith('.go') ? [text] : []));
  const build = () => buildIndex(Readable.from(files), DEFAULT_LIMITS, signal);
  const indexing = await measure(build);
  const index = await build();
  await writeCached(cacheFile, encodeIndex(index));
  const loading = await measure(() => readCached(cacheFile, decodeIndex));
  if ((await readCached(cacheFile, decodeIndex))?.sites.length !== index.sites.length)
    throw new Error('The cache lost sites.');
  const parse = loadTreeSitter();
  const parsing = parse && (await measure(() => texts.forEach((text) => parse(text))));

  const megabytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / 1e6;
  const kilobytes = (await stat(cacheFile)).size / 1e3;
  console.log(
    `${texts.length} files, ${megabytes.toFixed(1)} MB of Go; ${index.sites.length} sites in ${kilobytes.toFixed(0)} kB`,
  );
  const row = ({ first, median }: typeof indexing) => ({
    'first, CPU ms': Math.round(first),
    'median, CPU ms': Math.round(median),
    ...(parsing && { 'first / tree-sitter': ratio(first, parsing.first) }),
    ...(parsing && { 'median / tree-sitter': ratio(median, parsing.median) }),
  });
  console.table({
    ...(parsing && { 'tree-sitter, parse only': row(parsing) }),
    index: row(indexing),
    'load from cache': row(loading),
  });
  if (!parsing) console.log(`For the ratios, install tree-sitter first: ${INSTALL_COMMAND}`);
  console.log('Each message, printed alone, is traced to:');
  console.table(traceBack(index));
}

function ratio(part: number, whole: number): number {
  return Number((part / whole).toFixed(3));
}

const [directory, ref = 'HEAD'] = process.argv.slice(2);
if (directory === undefined) {
  console.error('usage: npm run bench:source -- DIR [REF]   (a Go source tree, or a git clone and a ref in it)');
  process.exit(2);
}
const scratch = await mkdtemp(join(tmpdir(), 'kops-triage-bench-'));
try {
  await compare(await readFiles(directory, ref), join(scratch, 'index'));
} finally {
  await rm(scratch, { recursive: true });
}
