import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { INDEX_VERSION } from './encoding.js';

/** Indexes and schemas of any version, and what a killed writer left. Nothing else in the directory is ever deleted. */
const OWN_FILE = /^v\d+-[\da-f]{16}-[\da-f]{40,64}\.(?:index|schemas)(?:\.[\da-f-]{36})?$/;

export function defaultCacheDirectory(): string {
  const base = process.env.XDG_CACHE_HOME ?? '';
  return join(isAbsolute(base) ? base : join(homedir(), '.cache'), 'kops-triage', 'source');
}

/** The repository is part of the name, so that knowing a commit's id never opens another repository's index. */
export function indexFileName(repository: string, commit: string): string {
  return `v${INDEX_VERSION}-${commitKey(repository, commit)}.index`;
}

export function schemasFileName(repository: string, commit: string): string {
  return `v1-${commitKey(repository, commit)}.schemas`;
}

function commitKey(repository: string, commit: string): string {
  return `${createHash('sha256').update(repository).digest('hex').slice(0, 16)}-${commit}`;
}

/** Null where the file is missing or damaged. Reading counts as a use. */
export async function readCached<Value>(path: string, decode: (bytes: Buffer) => Value): Promise<Value | null> {
  try {
    const value = decode(await readFile(path));
    await utimes(path, new Date(), new Date()).catch(() => undefined);
    return value;
  } catch {
    return null;
  }
}

/** A reader sees the whole file or none of it. Only the owner may, since it can hold a private repository's messages. */
export async function writeCached(path: string, content: Uint8Array | string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${randomUUID()}`;
  try {
    await writeFile(temporary, content, { mode: 0o600 });
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Deletes the least recently used indexes until the rest fit. */
export async function trimCache(directory: string, maxBytes: number): Promise<void> {
  const files: { path: string; size: number; usedAt: number }[] = [];
  for (const name of await readdir(directory)) {
    const path = join(directory, name);
    const stats = OWN_FILE.test(name) ? await stat(path).catch(() => null) : null;
    if (stats) files.push({ path, size: stats.size, usedAt: stats.mtimeMs });
  }
  let total = 0;
  for (const { path, size } of files.sort((a, b) => b.usedAt - a.usedAt)) {
    total += size;
    if (total > maxBytes) await rm(path, { force: true });
  }
}
