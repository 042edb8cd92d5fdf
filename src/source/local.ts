import { realpath, stat, readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../report/input-error.js';
import type { Note } from '../report/note.js';
import type { Diagnosis } from '../report/report.js';
import { schemasInDirectory, schemasInRepository } from './crds.js';
import { buildIndex, type SourceIndex } from './index/build.js';
import { isForeignFolder, isListed, isRead, type SourceFile } from './index/files.js';
import type { Limits } from './limits.js';
import { type Snapshot, withSourceSites } from './locate.js';
import { isClone, openClone } from './repository/clone.js';
import type { SourceStore } from './store.js';
import { traceInRepository } from './trace.js';
import { attempting, type Tracer } from './tracer.js';

/** Traces in a git clone, at the report's version, or in any other directory as it is. `webUrl` is the clone's home. */
export async function localTracer(path: string, webUrl: string, store: SourceStore): Promise<Tracer> {
  const stats = await stat(path).catch(() => null);
  if (!stats?.isDirectory()) throw new InputError(`${path}: ${stats ? 'not a directory' : 'no such directory'}`);
  const directory = await realpath(path);
  const tracing = attempting(store, async (diagnosis, signal) => {
    if (isClone(directory)) {
      const repository = openClone(directory, webUrl, store.limits, signal);
      return traceInRepository(diagnosis, { repository, store, signal, orDefaultBranch: true });
    }
    const index = await buildIndex(filesOfDirectory(directory, store.limits), store.limits, signal);
    return traceInDirectory(diagnosis, directory, index, webUrl.slice(webUrl.lastIndexOf('/') + 1));
  });
  return {
    ...tracing,
    findSchemas(build) {
      if (!isClone(directory)) return schemasInDirectory(path);
      const signal = AbortSignal.timeout(store.limits.traceMilliseconds);
      return schemasInRepository(build, openClone(directory, webUrl, store.limits, signal), store);
    },
  };
}

/** Nothing says which commit a plain directory holds, so it is not cached and its links lead to its own files. */
function traceInDirectory(diagnosis: Diagnosis, directory: string, index: SourceIndex, project: string): Diagnosis {
  if (index.paths.length === 0) throw new Error(`${directory} holds no Go files`);
  const urlOf: Snapshot['urlOf'] = (path, line) => `${pathToFileURL(join(directory, path)).href}#L${line}`;
  const findings = diagnosis.findings.map((each) =>
    withSourceSites(each, { project, index, urlOf }, diagnosis.facts.cloud),
  );
  if (findings.every(({ sources }) => sources.length === 0)) return diagnosis;
  const note: Note = { type: 'inexact-source', ref: basename(directory), kopsVersion: diagnosis.facts.kopsVersion };
  return { ...diagnosis, findings, notes: [...diagnosis.notes, note] };
}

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
