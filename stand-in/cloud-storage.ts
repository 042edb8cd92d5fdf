import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Files } from './archives.js';
import { startRange } from './server/byte-range.js';
import { listen, shut } from './server/listen.js';
import { nextId } from './state/ids.js';

export interface ProwJobSeed {
  job?: string;
  /** `owner/name` */
  repository?: string;
  /** Makes it a presubmit. */
  pull?: { number: number; headSha: string };
  baseBranch?: string;
  baseSha?: string;
  /** The default is `failure`; null is a job that still runs. */
  result?: 'success' | 'failure' | 'aborted' | 'error' | null;
  startedAt?: Date;
  /** Null leaves build-log.txt out. */
  log?: string | Uint8Array | null;
  /** Below `artifacts/`. */
  artifacts?: Files;
}

export interface ProwJob {
  /** What a commit status has as its `target_url`. Nothing answers at its host. */
  url: string;
  bucket: string;
  prefix: string;
}

const BUCKET = 'example-ci-logs';
const FIRST_BUILD = 1790000000000000000n;
/** `/storage/v1/b/BUCKET/o` lists, and `/storage/v1/b/BUCKET/o/NAME` downloads. */
const OBJECTS = /^\/storage\/v1\/b\/([^/]+)\/o(?:\/([^/]+))?$/;

/** Cloud Storage's JSON API on loopback, for `STORAGE_EMULATOR_HOST`, with objects laid out as Prow does. */
export class CloudStorage {
  url = '';
  /** By `BUCKET/NAME`. */
  readonly objects = new Map<string, Uint8Array>();
  /** Those that are served with `Content-Encoding: gzip`, whole. */
  readonly gzipStored = new Set<string>();
  readonly requests: { path: string; authorization: string | undefined }[] = [];
  bytesSent = 0;
  pageSize = 1000;
  /** Requests whose path and query match get this status. */
  failure: { pattern: RegExp; status: number } | null = null;
  private readonly server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    this.serve(request, response);
  });

  async start(): Promise<this> {
    this.url = `http://127.0.0.1:${await listen(this.server)}`;
    return this;
  }

  close(): Promise<void> {
    return shut(this.server);
  }

  /** Each job that is added is a later build than the last. */
  addProwJob(seed: ProwJobSeed = {}): ProwJob {
    const { job = 'pull-e2e', repository = 'example/clusters', pull, log = '', artifacts = {} } = seed;
    const build = FIRST_BUILD + BigInt(nextId());
    const folder = pull ? `pr-logs/pull/${repository.replace('/', '_')}/${pull.number}` : 'logs';
    const prefix = `${folder}/${job}/${build}`;
    const put = (name: string, content: string | Uint8Array) =>
      this.objects.set(`${BUCKET}/${name}`, Buffer.from(content));

    if (log !== null) put(`${prefix}/build-log.txt`, log);
    for (const [path, content] of Object.entries(artifacts)) put(`${prefix}/artifacts/${path}`, content);
    for (const [name, record] of Object.entries(composeRecords({ ...seed, job, repository }))) {
      put(`${prefix}/${name}.json`, JSON.stringify(record));
    }
    const history = pull ? `pr-logs/directory/${job}` : `logs/${job}`;
    if (pull) put(`${history}/${build}.txt`, `gs://${BUCKET}/${prefix}`);
    put(`${history}/latest-build.txt`, String(build));
    return { url: `https://prow.invalid/view/gs/${BUCKET}/${prefix}`, bucket: BUCKET, prefix };
  }

  private serve({ url: path = '', headers }: IncomingMessage, response: ServerResponse): void {
    this.requests.push({ path, authorization: headers.authorization });
    const { pathname, searchParams } = new URL(path, this.url);
    const [, bucket, name] = OBJECTS.exec(pathname) ?? [];
    const key = `${bucket ?? ''}/${decodeURIComponent(name ?? '')}`;
    const content = searchParams.get('alt') === 'media' ? this.objects.get(key) : undefined;
    if (this.failure?.pattern.test(path)) {
      response.writeHead(this.failure.status).end();
    } else if (bucket && !name) {
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(this.page(bucket, searchParams)));
    } else if (!content) {
      response.writeHead(404).end('No such object');
    } else if (this.gzipStored.has(key)) {
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(content));
    } else {
      const part = startRange(response, content, headers.range);
      this.bytesSent += part.length;
      response.end(part);
    }
  }

  /** As Google's, it leaves out a list that is empty. */
  private page(bucket: string, query: URLSearchParams): object {
    const prefix = query.get('prefix') ?? '';
    const names = [...this.objects.keys()].flatMap((key) =>
      key.startsWith(`${bucket}/${prefix}`) ? key.slice(bucket.length + 1) : [],
    );
    const folded = names.map(
      (name) => (query.has('delimiter') && name.slice(0, name.indexOf('/', prefix.length) + 1)) || name,
    );
    const all = [...new Set(folded)].sort();
    const start = Number(query.get('pageToken'));
    const shown = all.slice(start, start + this.pageSize);
    const prefixes = shown.filter((name) => name.endsWith('/'));
    const items = shown
      .filter((name) => !name.endsWith('/'))
      .map((name) => ({ name, size: String(this.objects.get(`${bucket}/${name}`)?.length) }));
    return {
      ...(items.length > 0 && { items }),
      ...(prefixes.length > 0 && { prefixes }),
      ...(start + this.pageSize < all.length && { nextPageToken: String(start + this.pageSize) }),
    };
  }
}

function composeRecords(seed: ProwJobSeed & { job: string; repository: string }): Record<string, object> {
  const { job, repository, pull, baseBranch = 'main', baseSha = 'b'.repeat(40), result = 'failure' } = seed;
  const [org, repo] = repository.split('/');
  const timestamp = Math.floor((seed.startedAt ?? new Date()).getTime() / 1000);
  const checkout = `${baseBranch}:${baseSha}${pull ? `,${pull.number}:${pull.headSha}` : ''}`;
  const refs = {
    org,
    repo,
    base_ref: baseBranch,
    base_sha: baseSha,
    pulls: pull && [{ number: pull.number, sha: pull.headSha }],
  };
  return {
    started: { timestamp, repos: { [repository]: checkout } },
    prowjob: { spec: { type: pull ? 'presubmit' : 'postsubmit', job, refs }, status: { state: result ?? 'pending' } },
    ...(result && { finished: { timestamp, passed: result === 'success', result: result.toUpperCase() } }),
  };
}
