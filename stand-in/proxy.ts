import { createServer, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { listen, shut } from './server/listen.js';

/** `GET /api/v3/app HTTP/1.1` */
const REQUEST_LINE = /\b([A-Z]+ \/\S*) HTTP\/1\.1\r\n/g;

/** A forward proxy that opens tunnels to loopback only, and notes what passes. */
export class LoopbackProxy {
  url = '';
  /** Such as `127.0.0.1:8080`, for each tunnel that was asked for. */
  readonly tunnels: string[] = [];
  /** Such as `GET /api/v3/app`, for each request that passed without TLS. */
  readonly requests: string[] = [];
  readonly #sockets: Duplex[] = [];
  readonly #server = createServer().on('connect', (request, socket) => this.#tunnel(request, socket));

  static async start(): Promise<LoopbackProxy> {
    const proxy = new LoopbackProxy();
    proxy.url = `http://127.0.0.1:${await listen(proxy.#server)}`;
    return proxy;
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    await shut(this.#server);
  }

  #tunnel({ url: target = '' }: IncomingMessage, client: Duplex): void {
    this.tunnels.push(target);
    this.#sockets.push(client);
    const [host, port] = target.split(':');
    if (host !== '127.0.0.1') {
      client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      return;
    }
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    pipeline(client, connect(Number(port), host), client, () => undefined);
    client.on('data', (chunk: Buffer) => {
      for (const [, request = ''] of chunk.toString().matchAll(REQUEST_LINE)) this.requests.push(request);
    });
  }
}
