import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isForeignFolder, isListed, isRead, type SourceFile } from '../index/files.js';
import type { Limits } from '../limits.js';

/** The Go files under a directory, as they are on disk. Symbolic links are not followed. */
export async function* filesOfDirectory(root: string, limits: Limits): AsyncGenerator<SourceFile> {
  const folders = [''];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (entry.isDirectory() && !isForeignFolder(entry.name)) folders.push(`${path}/`);
      if (!entry.isFile() || !isListed(path)) continue;
      const wanted = isRead(path) && (await stat(join(root, path))).size <= limits.fileBytes;
      yield { path, text: wanted ? await readFile(join(root, path), 'utf8') : null };
    }
  }
}
