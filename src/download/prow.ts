import type { ReadingBudget } from '../incident/budget.js';
import { parseProwAddress, parseProwBuild, parseProwResult, type ProwAddress } from '../incident/prow-job.js';
import { type Gap, gapAt, type RunFile, type RunSource } from '../incident/source.js';
import { JOB_LOG } from '../report/failure.js';
import type { ProwGateway } from '../triage/prow-gateway.js';
import { Bucket, type Spend } from './cloud-storage.js';
import { remoteRanges } from './remote-file.js';

const RECORDS = ['started', 'finished', 'prowjob'];
/** A page holds a thousand builds, oldest first, and Prow's bucket keeps them for months. */
const MAX_HISTORY_PAGES = 50;
/** The end of `logs/JOB/123/` or of `pr-logs/directory/JOB/123.txt` */
const BUILD_ID = /\/(\d+)(?:\/|\.txt)$/;

export function prowGateway(spend?: Spend): ProwGateway {
  const openBucket = ({ bucket }: { bucket: string }, budget?: ReadingBudget) => new Bucket(bucket, spend, budget);

  const record = (address: ProwAddress, name: string) => openBucket(address).json(`${address.prefix}/${name}.json`);
  const buildSource = (address: ProwAddress, named: string[]): RunSource => ({
    list: (budget) => filesOfBuild(openBucket(address, budget), address.prefix, named, budget),
  });

  async function buildsIn(bucket: string, folder: string): Promise<ProwAddress[]> {
    const ids = await buildIds(openBucket({ bucket }), folder);
    return ids.flatMap((id) => parseProwAddress(`gs://${bucket}/${folder}${id}`) ?? []);
  }

  return {
    async build(address) {
      const [started, finished, prowJob] = await Promise.all(RECORDS.map((name) => record(address, name)));
      return parseProwBuild(address, { started, finished, prowJob });
    },

    result: async (address) => parseProwResult(await record(address, 'finished')),

    async checkout(address) {
      const records = { started: await record(address, 'started'), finished: null, prowJob: null };
      const build = parseProwBuild(address, records);
      return build.baseSha === null
        ? parseProwBuild(address, { ...records, prowJob: await record(address, 'prowjob') })
        : build;
    },

    // The log and the result are asked for by name, so that no trouble with the listing can cost them.
    files: (address) => buildSource(address, [JOB_LOG.prow, 'finished.json']),

    artifacts: (address) => buildSource(address, []),

    log: (address) => openBucket(address).stream(`${address.prefix}/${JOB_LOG.prow}`),

    latestBuilds: async ({ bucket, job }, count) => (await buildsIn(bucket, `logs/${job}/`)).slice(0, count),

    async presubmits({ bucket, job }) {
      const [storage, folder] = [openBucket({ bucket }), `pr-logs/directory/${job}/`];
      const ids = await buildIds(storage, folder);
      return ids.map((id) => async () => parseProwAddress((await storage.text(`${folder}${id}.txt`)) ?? ''));
    },

    siblings: ({ bucket, prefix, build }) => buildsIn(bucket, prefix.slice(0, -build.length)),
  };
}

async function* filesOfBuild(
  bucket: Bucket,
  prefix: string,
  named: string[],
  budget: ReadingBudget,
): AsyncGenerator<RunFile | Gap> {
  const fileAt = (name: string, size: number | null): RunFile => ({
    path: name.slice(prefix.length + 1),
    size,
    remote: true,
    open: () => bucket.stream(name),
    ranges: () => remoteRanges((headers) => bucket.get(name, headers), budget),
  });
  yield* named.map((name) => fileAt(`${prefix}/${name}`, null));
  try {
    for await (const { items } of bucket.pages({ prefix: `${prefix}/artifacts/` })) {
      yield* items.map(({ name, size }) => fileAt(name, size ?? null));
    }
  } catch (error) {
    yield gapAt('artifacts', error);
  }
}

/** Newest first. */
async function buildIds(bucket: Bucket, folder: string): Promise<string[]> {
  const ids: string[] = [];
  let pages = 0;
  for await (const { items, prefixes } of bucket.pages({ prefix: folder, delimiter: '/' })) {
    ids.push(...[...prefixes, ...items.map(({ name }) => name)].flatMap((name) => BUILD_ID.exec(name)?.[1] ?? []));
    if (++pages === MAX_HISTORY_PAGES) break;
  }
  return [...new Set(ids)].sort((a, b) => b.length - a.length || b.localeCompare(a));
}
