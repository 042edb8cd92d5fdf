import * as z from 'zod';

/** Where one build of a Prow job keeps its files. */
export interface ProwAddress {
  bucket: string;
  /** Such as `pr-logs/pull/kops/17001/pull-kops-e2e/1790000000000000000`. */
  prefix: string;
  job: string;
  /** Too large for a number. A later build has a larger one. */
  build: string;
  /** Null for a postsubmit, a periodic or a batch. */
  pull: number | null;
}

export type ProwResult = 'success' | 'failure' | 'aborted' | 'error';

/** What a build's own records say. Any of them may be missing, which gives null. */
export interface ProwBuild {
  address: ProwAddress;
  /** Null while it runs. `error` is trouble with the job's pod. */
  result: ProwResult | null;
  baseBranch: string | null;
  baseSha: string | null;
  /** The head of the pull request that was tested. */
  headSha: string | null;
  startedAt: string | null;
}

/** `https://prow.k8s.io/view/gs/BUCKET/logs/JOB/123`, or `gs://BUCKET/logs/JOB/123`, with or without a file after it */
const BUILD_ADDRESS =
  /(?:\/view\/(?:gs|gcs)\/|^gs:\/\/)([a-z\d][\w.-]{1,221})\/((?:[\w.-]+\/)*?(?:logs|pr-logs\/pull(?:\/[\w.-]+)??\/(\d+|batch))\/([\w.-]+)\/(\d+))(?:[/?#]|$)/;
/** The middle of `logs/../other` */
const DOT_SEGMENT = /(?:^|\/)\.\.?\//;
const MAX_ADDRESS = 2000;

/** Only the bucket and the path count: the host is whatever the author of a status chose, and is never contacted. */
export function parseProwAddress(url: string): ProwAddress | null {
  const [, bucket, prefix, pull, job, build] = BUILD_ADDRESS.exec(url.trim().slice(0, MAX_ADDRESS)) ?? [];
  if (!bucket || !prefix || !job || !build || DOT_SEGMENT.test(prefix)) return null;
  return { bucket, prefix, job, build, pull: Number(pull) || null };
}

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const text = optional(z.string().min(1));
const seconds = optional(z.number().min(0).max(1e11));

const finishedSchema = z.object({ passed: optional(z.boolean()), result: text }).catch({});
const startedSchema = z.object({ timestamp: seconds, repos: optional(z.record(z.string(), z.string())) }).catch({});
const refsSchema = z.object({ base_ref: text, base_sha: text, pulls: optional(z.array(z.object({ sha: text }))) });
const prowJobSchema = z
  .object({
    spec: optional(z.object({ refs: optional(refsSchema) })),
    status: optional(z.object({ state: text, startTime: text })),
  })
  .catch({});

const RESULTS: readonly ProwResult[] = ['success', 'failure', 'aborted', 'error'];

/** From the content of finished.json. */
export function parseProwResult(finished: unknown): ProwResult | null {
  const { passed, result } = finishedSchema.parse(finished);
  return resultNamed(result) ?? (passed === undefined ? null : passed ? 'success' : 'failure');
}

/** From the contents of started.json, finished.json and prowjob.json. */
export function parseProwBuild(
  address: ProwAddress,
  records: { started: unknown; finished: unknown; prowJob: unknown },
): ProwBuild {
  const started = startedSchema.parse(records.started);
  const { spec, status } = prowJobSchema.parse(records.prowJob);
  const refs = spec?.refs ?? refsOfCheckout(started.repos);
  const [pull] = refs.pulls ?? [];
  // The sidecar of an aborted job may still write that it failed.
  const state = resultNamed(status?.state);
  return {
    address,
    result: state === 'aborted' ? state : (parseProwResult(records.finished) ?? state),
    baseBranch: refs.base_ref ?? null,
    baseSha: refs.base_sha ?? null,
    headSha: pull?.sha ?? null,
    startedAt: isoTime(started.timestamp) ?? status?.startTime ?? null,
  };
}

/** started.json has `{"kubernetes/kops": "master:BASE_SHA,17001:HEAD_SHA"}`. With several, it does not say whose job it is. */
function refsOfCheckout(repos: Record<string, string> = {}): z.infer<typeof refsSchema> {
  const [checkout, another] = Object.values(repos);
  if (checkout === undefined || another !== undefined) return {};
  const [[base_ref, base_sha] = [], ...pulls] = checkout.split(',').map((ref) => ref.split(':'));
  return { base_ref, base_sha, pulls: pulls.map(([, sha]) => ({ sha })) };
}

function resultNamed(name: string | undefined): ProwResult | null {
  return RESULTS.find((result) => result === name?.toLowerCase()) ?? null;
}

function isoTime(timestamp: number | undefined): string | undefined {
  return timestamp === undefined ? undefined : new Date(timestamp * 1000).toISOString();
}
