import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { Probot, ProbotOctokit } from 'probot';
import { locateGitHub, type Environment } from '../environment.js';
import type { Task } from '../task.js';
import type { Metrics } from '../metrics.js';
import type { Admission } from '../queue/intake.js';
import { logFields } from '../queue/scheduler.js';
import type { HttpAnswer } from './http.js';
import { EVENTS, taskForEvent } from './events.js';

/** Room for an edited comment's three texts at GitHub's limit of 256 KiB, with every character escaped. */
export const MAX_BODY_BYTES = 5 * 1024 * 1024;

const STATUSES = {
  accepted: 200,
  unsigned: 400,
  'bad-signature': 400,
  malformed: 400,
  'too-large': 413,
  'queue-full': 503,
};
type DeliveryOutcome = keyof typeof STATUSES;

class QueueFull extends Error {}

interface ReceiverParts {
  submit: (task: Task) => Promise<Admission>;
  metrics: Metrics;
  log: Logger;
}

/** Takes the place of Probot's middleware, which reads a body of any size and logs the payload of what it refuses. */
export async function webhookRoute(
  environment: Environment,
  { submit, metrics, log }: ReceiverParts,
): Promise<(request: IncomingMessage) => Promise<HttpAnswer>> {
  const probot = await new Probot({
    appId: environment.APP_ID,
    privateKey: environment.PRIVATE_KEY,
    secret: environment.WEBHOOK_SECRET,
    baseUrl: locateGitHub(environment).apiUrl,
    // Probot makes a client for each webhook. No handler uses it, and its throttle is most of its cost.
    Octokit: ProbotOctokit.defaults((options: object) => ({ ...options, throttle: { enabled: false } })),
    log: log.child({}, { level: 'silent' }),
  }).ready();

  probot.on([...EVENTS], async (context) => {
    const task = taskForEvent(context);
    const admission = task ? await submit(task) : 'ignored';
    if (admission === 'refused') throw new QueueFull();
    log.info(
      { delivery: context.id, event: context.name, ...(task && logFields(task)), admission },
      'webhook accepted',
    );
  });

  return async (request) => {
    const stopTimer = metrics.webhookDuration.startTimer();
    const outcome = await receive(probot, request);
    metrics.webhooks.inc({ outcome });
    stopTimer();
    // Anyone can send the header, so its length is not to be trusted.
    const delivery = headerOf(request, 'x-github-delivery').slice(0, 64);
    if (outcome !== 'accepted') log.warn({ delivery, outcome }, 'webhook refused');
    return { status: STATUSES[outcome], body: { outcome } };
  };
}

async function receive({ webhooks }: Probot, request: IncomingMessage): Promise<DeliveryOutcome> {
  const id = headerOf(request, 'x-github-delivery');
  const name = headerOf(request, 'x-github-event');
  const signature = headerOf(request, 'x-hub-signature-256');
  if (!signature) return 'unsigned';
  if (!id || !name) return 'malformed';
  const payload = await readBody(request, MAX_BODY_BYTES);
  if (payload === null) return 'too-large';
  try {
    await webhooks.verifyAndReceive({ id, name, signature, payload });
    return 'accepted';
  } catch (error) {
    if (error instanceof AggregateError && error.errors.some((cause) => cause instanceof QueueFull))
      return 'queue-full';
    return (await webhooks.verify(payload, signature).catch(() => false)) ? 'malformed' : 'bad-signature';
  }
}

function headerOf({ headers }: IncomingMessage, name: string): string {
  return String(headers[name] ?? '');
}

/** The request's body as text, or null as soon as it is known to exceed `maxBytes`. The rest is then left unread. */
async function readBody(request: IncomingMessage, maxBytes: number): Promise<string | null> {
  if (Number(request.headers['content-length']) > maxBytes) return null;
  const chunks: Buffer[] = [];
  let size = 0;
  // Destroying the request would take the socket with it, and the answer could not be sent.
  const body: AsyncIterable<Buffer> = request.iterator({ destroyOnReturn: false });
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
