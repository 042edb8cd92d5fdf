import { dirname, join } from 'node:path';
import { Cache } from '../cache.js';
import { readSchemas, type Schemas, storedSchemas } from '../manifest/schema.js';
import { messageOf } from '../report/input-error.js';
import { buildIndex, type SourceIndex } from './index/build.js';
import {
  defaultCacheDirectory,
  indexFileName,
  readCached,
  schemasFileName,
  trimCache,
  writeCached,
} from './index/disk.js';
import { decodeIndex, encodeIndex } from './index/encoding.js';
import { DEFAULT_LIMITS, DownloadBudget, type Limits } from './limits.js';
import { RecentAnswers } from './repository/remember.js';
import type { SourceRepository } from './repository/repository.js';

interface SourceStoreOptions {
  cacheDirectory?: string;
  limits?: Partial<Limits>;
  /** Told why a trace was given up, or why an index could not be kept. */
  onFailure?: (reason: string) => void;
}

/** As many as two traces can ask for. */
const MAX_INDEXES = 8;
/** As many as the search for the release that added a key can ask for. */
const MAX_SCHEMAS = 16;

/** What outlives a trace: the indexes, the schemas, GitHub's recent answers and the budget of downloads. One for each process. */
export class SourceStore {
  readonly limits: Limits;
  readonly answers = new RecentAnswers();
  readonly downloads: DownloadBudget;
  readonly onFailure: (reason: string) => void;
  readonly #directory: string | undefined;
  /** Those being built, and those that the disk refused, so that a read-only container does not download them again. */
  readonly #indexes = new Cache<{ index: SourceIndex; isUnsaved?: boolean }>({ capacity: MAX_INDEXES });
  readonly #schemas = new Cache<Schemas | null>({ capacity: MAX_SCHEMAS });

  constructor({ cacheDirectory, limits, onFailure = () => undefined }: SourceStoreOptions = {}) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.downloads = new DownloadBudget(this.limits);
    this.onFailure = onFailure;
    this.#directory = cacheDirectory;
  }

  /** The index of a commit, built once however many traces ask for it at the same time. */
  async loadIndex(repository: SourceRepository, commit: string, signal: AbortSignal): Promise<SourceIndex> {
    const path = this.#locate(indexFileName(repository.identity, commit));
    const { index, isUnsaved } = await this.#indexes.get(path, async () => {
      const cached = await readCached(path, decodeIndex);
      if (cached) return { index: cached };
      const index = await buildIndex(repository.files(commit), this.limits, signal);
      if (!index.complete) this.onFailure('the clone lacks some Go files, so their messages cannot be traced');
      return { index, isUnsaved: index.complete && !(await this.#save(path, encodeIndex(index), 'the source index')) };
    });
    if (!isUnsaved) this.#indexes.forget(path);
    return index;
  }

  /** The schemas in a commit's CRDs; null where it has none. */
  schemasAt(repository: SourceRepository, commit: string): Promise<Schemas | null> {
    const path = this.#locate(schemasFileName(repository.identity, commit));
    return this.#schemas.get(path, async () => {
      const cached = await readCached(path, (bytes) => storedSchemas.parse(JSON.parse(bytes.toString())));
      if (cached) return cached;
      const schemas = await readSchemas((file) => repository.file(commit, file));
      if (schemas) await this.#save(path, JSON.stringify(schemas), 'the schema of manifests');
      return schemas;
    });
  }

  #locate(name: string): string {
    return join(this.#directory ?? defaultCacheDirectory(), name);
  }

  async #save(path: string, content: Uint8Array | string, what: string): Promise<boolean> {
    try {
      await writeCached(path, content);
      await trimCache(dirname(path), this.limits.cacheBytes);
      return true;
    } catch (error) {
      this.onFailure(`${what} was not cached: ${messageOf(error)}`);
      return false;
    }
  }
}
