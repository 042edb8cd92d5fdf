import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, beforeEach } from '@jest/globals';

type Answer = string | Uint8Array | ((response: ServerResponse) => unknown);

/** A server of logs on loopback, fresh for each test of the file. */
export function useLogHost() {
  const answers = new Map<string, Answer>();
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const answer = answers.get(request.url!);
    if (typeof answer === 'function') answer(response);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });
  const logHost = {
    /** As the allow-list spells it. */
    host: '',
    requests,
    urlOf: (path: string) => `http://${logHost.host}${path}`,
    serve(path: string, answer: Answer) {
      answers.set(path, answer);
      return logHost.urlOf(path);
    },
    redirect: (path: string, location: string) =>
      logHost.serve(path, (response) => response.writeHead(302, { location }).end()),
  };

  beforeEach(async () => {
    answers.clear();
    requests.length = 0;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    logHost.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterEach(async () => {
    server.closeAllConnections();
    await once(server.close(), 'close');
  });
  return logHost;
}
