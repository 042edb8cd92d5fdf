import { isListed, isRead, type SourceFile } from '../index/files.js';
import type { Limits } from '../limits.js';
import type { Git } from './git.js';

interface Blob {
  id: string;
  path: string;
}

/** `100644 blob 1f2e…<TAB>cmd/kops/main.go`. The mode leaves out symbolic links. */
const TREE_ENTRY = /^100\d{3} blob ([\da-f]+)\t(.+)$/s;
/** Bounds what is held at once; a whole kOps release takes two batches. */
const FILES_PER_BATCH = 1000;

/** The Go files of a commit, straight from the object store. */
export async function* filesOfCommit(git: Git, commit: string, limits: Limits): AsyncGenerator<SourceFile> {
  const absent = await absentObjects(git, commit);
  const wanted: Blob[] = [];
  for (const { id, path } of await listedBlobs(git, commit)) {
    if (!isRead(path)) yield { path, text: null };
    else if (absent.has(id)) yield { path, text: null, absent: true };
    else wanted.push({ id, path });
  }
  for (let first = 0; first < wanted.length; first += FILES_PER_BATCH) {
    yield* readBlobs(git, wanted.slice(first, first + FILES_PER_BATCH), limits);
  }
}

async function listedBlobs(git: Git, commit: string): Promise<Blob[]> {
  const tree = await git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]);
  return tree
    .toString()
    .split('\0')
    .flatMap((entry) => {
      const [, id, path] = TREE_ENTRY.exec(entry) ?? [];
      return id && path && isListed(path) ? [{ id, path }] : [];
    });
}

/** Asked first, because in a partial clone `cat-file` dies on a blob that it may not fetch. */
async function absentObjects(git: Git, commit: string): Promise<Set<string>> {
  const lines = await git.lines(['rev-list', '--objects', '--no-walk', '--quiet', '--missing=print', commit]);
  return new Set(lines.filter((line) => line.startsWith('?')).map((line) => line.slice(1)));
}

async function* readBlobs(git: Git, blobs: readonly Blob[], limits: Limits): AsyncGenerator<SourceFile> {
  const output = await git.bytes(['cat-file', '--batch=%(objectsize)'], blobs.map(({ id }) => `${id}\n`).join(''));
  let at = 0;
  for (const { path } of blobs) {
    const start = output.indexOf('\n', at) + 1;
    const size = Number(output.toString('utf8', at, start));
    if (Number.isNaN(size)) throw new Error(`git could not read ${path}`);
    yield { path, text: size <= limits.fileBytes ? output.toString('utf8', start, start + size) : null };
    at = start + size + 1;
  }
}
