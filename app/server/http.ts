import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Logger } from 'pino';
import { InputError, messageOf } from '../../src/report/input-error.js';
import { SECOND } from '../environment.js';

export const WEBHOOK_PATH = '/api/github/webhooks';

export interface HttpAnswer {
  status: number;
  /** Text, or an object to send as JSON. */
  body: string | object;
  contentType?: string;
}

/** By method and path, such as `GET /healthz`. */
type Routes = Record<string, (request: IncomingMessage) => Promise<HttpAnswer>>;

const TIMEOUTS = {
  requestTimeout: 30 * SECOND,
  headersTimeout: 10 * SECOND,
  // Longer than a proxy's usual minute: a webhook sent as its connection closes would be lost.
  keepAliveTimeout: 75 * SECOND,
};

export function createHttpServer(routes: Routes, log: Logger): Server {
  async function answer(request: IncomingMessage): Promise<HttpAnswer> {
    const path = request.url?.split('?', 1)[0]?.replace(/\/$/, '') ?? '';
    const route = routes[`${request.method === 'HEAD' ? 'GET' : String(request.method)} ${path}`];
    try {
      return route ? await route(request) : { status: 404, body: { error: 'not found' } };
    } catch (error) {
      log.warn({ path, error: messageOf(error) }, 'request failed');
      return { status: 500, body: { error: 'internal error' } };
    }
  }

  const server = createServer(TIMEOUTS, (request, response) => {
    void answer(request).then(({ status, body, contentType = 'application/json' }) => {
      // To keep the connection, Node would read to its end a body that was refused.
      const closing = (status >= 400 && !request.readableEnded) || !server.listening;
      response.writeHead(status, { 'content-type': contentType, ...(closing && { connection: 'close' }) });
      response.end(typeof body === 'string' ? body : `${JSON.stringify(body)}\n`);
    });
  });
  return server;
}

/** Returns the port, which the system chooses where `port` is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new InputError(`cannot listen at HOST ${host} and PORT ${port}: ${messageOf(error)}`);
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}
