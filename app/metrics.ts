import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Depth } from './queue/queue.js';
import { SECOND } from './environment.js';
import type { ApiCall } from './worker/messages.js';

const JOB_BUCKETS = [0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300, 900, 3600];

export interface QueueState {
  /** Null while the queue is out of reach. */
  stored: { depth: Depth; oldest: number | null } | null;
  held: number;
}

/** No label holds a repository's name or anything that a user wrote: /metrics needs no login. */
export class Metrics {
  readonly registry = new Registry();
  readonly webhooks = new Counter(this.#define('webhooks_total', 'Webhooks, by how they were answered', 'outcome'));
  readonly webhookDuration = new Histogram({
    ...this.#define('webhook_duration_seconds', 'Time to answer a webhook'),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, 10],
  });
  readonly jobs = new Counter(this.#define('jobs_total', 'Attempts at jobs, by how they ended', 'kind', 'outcome'));
  readonly jobDuration = new Histogram({
    ...this.#define('job_duration_seconds', 'Time that one attempt at a job took', 'kind'),
    buckets: JOB_BUCKETS,
  });
  readonly jobLatency = new Histogram({
    ...this.#define('job_latency_seconds', 'Time from being queued to being done', 'kind'),
    buckets: JOB_BUCKETS,
  });
  readonly entriesMatched = new Counter(
    this.#define('entries_matched_total', 'Analyses, by the catalog entry that led', 'entry'),
  );
  readonly #apiCalls = new Counter(this.#define('api_calls_total', 'Calls to GitHub', 'method', 'status'));
  readonly #rateLimitLeft = new Gauge(
    this.#define('rate_limit_remaining', 'Calls left, as GitHub last said', 'installation', 'resource'),
  );
  readonly #queueUp = new Gauge(this.#define('queue_up', 'Whether the queue can be reached'));
  readonly #queueJobs = new Gauge(this.#define('queue_jobs', 'Jobs in the queue', 'state'));
  readonly #queueAge = new Gauge(this.#define('queue_age_seconds', 'Age of the oldest job in the queue'));

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  countApiCall({ installation, method, status, quota }: ApiCall): void {
    this.#apiCalls.inc({ method, status: status ?? 'none' });
    if (quota) this.#rateLimitLeft.set({ installation: installation ?? 'app', resource: quota.resource }, quota.left);
  }

  render({ stored, held }: QueueState): Promise<string> {
    this.#queueUp.set(stored ? 1 : 0);
    this.#queueJobs.reset();
    for (const [state, count] of Object.entries({ ...stored?.depth, held })) this.#queueJobs.set({ state }, count);
    this.#queueAge.set(stored?.oldest ? (Date.now() - stored.oldest) / SECOND : 0);
    return this.registry.metrics();
  }

  #define<Label extends string>(name: string, help: string, ...labelNames: Label[]) {
    return { name: `kops_triage_${name}`, help, labelNames, registers: [this.registry] };
  }
}
