import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { World } from '../state/world.js';
import type { BlobHost } from './blob-host.js';
import { callerOf } from './caller.js';
import { replyTo, type Faults } from './faults.js';
import type { RateLimits, Usage } from './rate-limits.js';
import { Refusal, type Reply } from './reply.js';
import type { RequestRecord } from './request-record.js';
import type { Call, Route } from './route.js';

/** What a request passes through. */
export interface Api extends World {
  url: string;
  routes: Route[];
  blobs: BlobHost;
  faults: Faults;
  rateLimits: RateLimits;
  requests: RequestRecord[];
}

const ENTERPRISE_PREFIX = '/api/v3';
/** As in `/repositories/1001`. */
const REPOSITORY_BY_ID = /^\/repositories\/(\d+)/;

export function requestListener(api: Api): (request: IncomingMessage, response: ServerResponse) => void {
  const underWay = new Set<RequestRecord>();

  async function serve(request: IncomingMessage): Promise<Reply | null> {
    const call = await callOf(api, request);
    const { path, body } = call;
    const query = Object.fromEntries(call.query);
    const pending = { quota: null, status: null, landed: false, fault: null };
    const record: RequestRecord = { method: request.method ?? 'GET', path, query, body, at: Date.now(), ...pending };
    api.requests.push(record);
    underWay.add(record);
    const reply = await respond(call, record).catch(replyToError);
    underWay.delete(record);
    record.status = reply?.status ?? null;
    return reply;
  }

  async function respond(partial: Omit<Call, 'caller' | 'params'>, record: RequestRecord): Promise<Reply | null> {
    const caller = callerOf(api, partial.headers.authorization);
    record.quota = caller.quota;
    await api.faults.waitIfHeld(record);
    const fault = (record.fault = api.faults.draw(record));
    if (fault && !fault.endsWith('-after')) return replyTo(fault);
    const { route, params } = routeOf(api.routes, record);
    const concurrent = [...underWay].filter(({ quota }) => quota === caller.quota).length;
    const usage = { caller, route: route.name, concurrent };
    const reply = await answer(api, route, { ...partial, caller, params }, usage).catch(replyToError);
    record.landed = reply.status < 400;
    return fault ? replyTo(fault) : { ...reply, headers: { ...api.rateLimits.headersFor(usage), ...reply.headers } };
  }

  return (request, response) => {
    void serve(request)
      .catch(replyToError)
      .then((reply) => (reply ? send(reply, response) : response.destroy()));
  };
}

async function callOf(api: Api, request: IncomingMessage): Promise<Omit<Call, 'caller' | 'params'>> {
  const { pathname, searchParams: query } = new URL(request.url ?? '/', api.url);
  const prefix = pathname.startsWith(ENTERPRISE_PREFIX) ? ENTERPRISE_PREFIX : '';
  const path = pathname.slice(prefix.length).replace(REPOSITORY_BY_ID, (whole, id: string) => {
    const repository = api.repositories.find((each) => each.id === Number(id));
    return repository ? `/repos/${repository.fullName}` : whole;
  });
  const body = jsonOf(await text(request));
  return { world: api, blobs: api.blobs, base: api.url + prefix, path, query, headers: request.headers, body };
}

function jsonOf(source: string): unknown {
  try {
    return source === '' ? undefined : JSON.parse(source);
  } catch {
    throw new Refusal(400, 'Problems parsing JSON');
  }
}

function routeOf(routes: Route[], { method, path }: RequestRecord): { route: Route; params: Call['params'] } {
  for (const route of routes) {
    const match = route.pattern.exec(`${method} ${path}`);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([key, value]) => [key, decodeURIComponent(value)] as const);
    return { route, params: Object.fromEntries(params) };
  }
  // Not a 404, which a client could take for an answer.
  throw new Refusal(501, `The stand-in has no route for ${method} ${path}`);
}

async function answer({ rateLimits }: Api, route: Route, call: Call, usage: Usage): Promise<Reply> {
  rateLimits.admit(usage);
  const reply = await route.answer(call);
  if (!route.name.startsWith('GET ') || reply.status !== 200) return reply;
  const body = bytesOf(reply.body);
  const etag = `W/"${createHash('sha1').update(body).digest('hex')}"`;
  if (call.headers['if-none-match'] !== etag) return { ...reply, body, headers: { ...reply.headers, etag } };
  rateLimits.refund(usage);
  return { status: 304, headers: { etag } };
}

function replyToError(error: unknown): Reply {
  return (error instanceof Refusal ? error : new Refusal(500, `The stand-in failed: ${String(error)}`)).reply;
}

function bytesOf(body: unknown): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
}

function send({ status, headers, body }: Reply, response: ServerResponse): void {
  if (body === undefined) response.writeHead(status, headers).end();
  else response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers }).end(bytesOf(body));
}
