import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const ABSENT_ROUTES =
  /\/(?:user|releases|annotations|events|permission|search\/issues|attempts\/\d+(?:\/jobs)?|workflows\/\d+\/runs|clusters\/labels|kops-triage)$/;
const ABSENT_FIELDS = new Set(
  'html_url created_at updated_at type locked steps check_run_url runner_name encoding state_reason'.split(' '),
);

const sparse = (data: unknown) => JSON.stringify(data, (key, value) => (ABSENT_FIELDS.has(key) ? undefined : value));

/** Stands before `upstream` as a server that has only the main routes and fields. It refuses writes while `busy.times` > 0. */
export async function startSparseServer(upstream: string) {
  const busy = { times: 0 };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = (await text(request)) || undefined;
    const refuse = (status: number, extra = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...extra }).end('{"message":"No"}');
    if (ABSENT_ROUTES.test(new URL(url!, upstream).pathname)) return refuse(404);
    if (method !== 'GET' && busy.times-- > 0) return refuse(429, { 'retry-after': '1' });

    const forwarded = { authorization: headers.authorization! };
    const answer = await fetch(upstream + url, { method, body, headers: forwarded, redirect: 'manual' });
    const kept = [...answer.headers].filter(([name]) => ['content-type', 'location', 'link'].includes(name));
    const json = await answer.text();
    response.writeHead(answer.status, Object.fromEntries(kept)).end(json && sparse(JSON.parse(json)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, busy, close: () => void server.close() };
}
