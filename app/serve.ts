import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { InputError } from '../src/report/input-error.js';
import { Backlog } from './backlog.js';
import { Metrics } from './metrics.js';
import { createHttpServer, listen, WEBHOOK_PATH, type HttpAnswer } from './server/http.js';
import { webhookRoute } from './server/webhooks.js';
import { SECOND, type Environment } from './environment.js';
import type { Notice } from './worker/messages.js';
import { TaskThread } from './worker/thread.js';

/** For the webhooks that are on their way in when the signal comes. */
const LAST_REQUESTS_MS = 2 * SECOND;

/** Runs the App until SIGTERM or SIGINT, and returns once it has drained. */
export async function serve(environment: Environment, workerScript: URL): Promise<void> {
  const log = createLog(environment);
  if (environment.WEBHOOK_SECRET === 'null') {
    log.warn(
      'anyone can guess WEBHOOK_SECRET=null, which an earlier set-up wrote; set a random one here and on GitHub',
    );
  }
  const metrics = new Metrics();
  const onNotice = (notice: Notice): void => {
    if (notice.type === 'api-call') metrics.countApiCall(notice.call);
    else log.warn({ reason: notice.reason }, 'source was not traced');
  };
  const thread = new TaskThread({ script: workerScript, workerData: environment, onNotice });
  const backlog = await Backlog.open(environment, { perform: (task) => thread.perform(task), metrics, log });
  const routes = {
    [`POST ${WEBHOOK_PATH}`]: await webhookRoute(environment, { submit: (task) => backlog.submit(task), metrics, log }),
    'GET /healthz': () => health(backlog, environment),
    'GET /metrics': async () => {
      const body = await metrics.render(await backlog.state());
      return { status: 200, body, contentType: metrics.registry.contentType };
    },
  };
  const server = createHttpServer(routes, log);

  const signal = nextSignal();
  const port = await listen(server, environment.HOST, environment.PORT);
  await backlog.start();
  log.info({ host: environment.HOST, port }, 'listening');

  log.info({ signal: await Promise.race([signal, checkCredentials(thread).then(() => signal)]) }, 'draining');
  await Promise.race([once(server.close(), 'close'), sleep(LAST_REQUESTS_MS)]);
  log.info({ jobsLeft: await backlog.drain(environment.DRAIN_SECONDS * SECOND) }, 'stopped');
}

/** Only GitHub can tell whether the key is this App's. The server does not wait for it, since GitHub may be down. */
async function checkCredentials(thread: TaskThread): Promise<void> {
  const result = await thread.perform({ kind: 'sign-in' });
  if (result.status === 'failed' && result.error.name === 'InputError') throw new InputError(result.error.message);
}

async function health(backlog: Backlog, { REDIS_URL }: Environment): Promise<HttpAnswer> {
  const queue = REDIS_URL === undefined ? 'memory' : 'redis';
  if (await backlog.isReachable()) return { status: 200, body: { status: 'ok', queue } };
  return { status: 503, body: { status: 'Redis is down', queue } };
}

/** Later signals change nothing: npm passes on a Ctrl-C that the terminal has sent to the server already. */
function nextSignal(): Promise<string> {
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

function createLog({ LOG_LEVEL: level }: Environment): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, destination({ sync: true }));
}
