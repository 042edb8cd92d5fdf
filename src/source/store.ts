import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { Cache } from '../cache.js';
import { readSchemas, type Schemas, storedSchemas } from '../manifest/schema.js';
import { messageOf } from '../report/input-error.js';
import { buildIndex } from './index/build.js';
import {
  defaultCacheDirectory,
  indexFileName,
  makeCacheDirectory,
  readCached,
  schemasFileName,
  trimCache,
  writeCached,
} from './index/disk.js';
import { decodeIndex, encodeIndex } from './index/encoding.js';
import type { SourceIndex } from './index/source-index.js';
import { DownloadBudget, DEFAULT_LIMITS, type Limits } from './limits.js';
import { RecentAnswers } from './repository/remember.js';
import type { SourceRepository } from './repository/repository.js';

export interface SourceStoreOptions {
  cacheDirectory?: string;
  limits?: Partial<Limits>;
  /** Told why a trace was given up, or why an index could not be kept. */
  onFailure?: (reason: string) => void;
}

/** As many as one trace can ask for. */
const MAX_UNSAVED = 4;
/** As many as the search for the release that added a key can ask for. */
const MAX_SCHEMAS = 16;

/** What outlives a trace: the indexes, the schemas, GitHub's recent answers and the budget of downloads. One for each process. */
export class SourceStore {
  readonly limits: Limits;
  readonly answers = new RecentAnswers();
  readonly downloads: DownloadBudget;
  readonly onFailure: (reason: string) => void;
  readonly #directory: string | undefined;
  readonly #loading = new Map<string, Promise<SourceIndex>>();
  /** Indexes that the disk refused, so that a read-only container does not download the same one again and again. */
  readonly #unsaved = new LRUCache<string, SourceIndex>({ max: MAX_UNSAVED });
  readonly #schemas = new Cache<Schemas | null>({ capacity: MAX_SCHEMAS });

  constructor({ cacheDirectory, limits, onFailure = () => undefined }: SourceStoreOptions = {}) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.downloads = new DownloadBudget(this.limits);
    this.onFailure = onFailure;
    this.#directory = cacheDirectory;
  }

  /** The index of a commit, built once however many traces ask for it at the same time. */
  async loadIndex(repository: SourceRepository, commit: string, signal: AbortSignal): Promise<SourceIndex> {
    const directory = this.#directory ?? defaultCacheDirectory();
    const path = join(directory, indexFileName(repository.identity, commit));
    const known = this.#unsaved.get(path) ?? this.#loading.get(path);
    if (known) return known;
    const build = () => buildIndex(repository.files(commit), this.limits, signal);
    const loading = this.#load(directory, path, build).finally(() => this.#loading.delete(path));
    this.#loading.set(path, loading);
    return loading;
  }

  /** The schemas in a commit's CRDs; null where it has none. */
  schemasAt(repository: SourceRepository, commit: string): Promise<Schemas | null> {
    const directory = this.#directory ?? defaultCacheDirectory();
    const path = join(directory, schemasFileName(repository.identity, commit));
    return this.#schemas.get(path, async () => {
      const cached = await readCached(path, (bytes) => storedSchemas.parse(JSON.parse(bytes.toString())));
      if (cached) return cached;
      const schemas = await readSchemas((file) => repository.file(commit, file));
      if (schemas) await this.#save(directory, path, JSON.stringify(schemas), 'the schema of manifests');
      return schemas;
    });
  }

  async #load(directory: string, path: string, build: () => Promise<SourceIndex>) {
    const cached = await readCached(path, decodeIndex);
    if (cached) return cached;
    const index = await build();
    if (!index.complete) this.onFailure('the clone lacks some Go files, so their messages cannot be traced');
    else if (!(await this.#save(directory, path, encodeIndex(index), 'the source index')))
      this.#unsaved.set(path, index);
    return index;
  }

  async #save(directory: string, path: string, content: Uint8Array | string, what: string): Promise<boolean> {
    try {
      await makeCacheDirectory(directory);
      await writeCached(path, content);
      await trimCache(directory, this.limits.cacheBytes);
      return true;
    } catch (error) {
      this.onFailure(`${what} was not cached: ${messageOf(error)}`);
      return false;
    }
  }
}
