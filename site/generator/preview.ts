/** `preview [--port N] [--base /PATH/] [FOLDER]` serves the built site on loopback, as GitHub Pages would. */
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, posix } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const { values, positionals } = parseArgs({
  options: { port: { type: 'string', default: process.env.PORT ?? '8080' }, base: { type: 'string', default: '/' } },
  allowPositionals: true,
});
const [folder = 'site/dist'] = positionals;
const base = posix.join('/', values.base, '/');

function quit(problem: string): never {
  console.error(problem);
  process.exit(2);
}

function notFound(response: ServerResponse): void {
  response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync(join(folder, '404.html')));
}

if (!existsSync(join(folder, 'index.html'))) quit(`There is no site in ${folder}; run "npm run site" first.`);
const files = sirv(folder, { dev: true, onNoMatch: (_, response) => notFound(response) });

const server = createServer((request, response) => {
  const [path = '', query] = (request.url ?? '').split('?');
  // Relative links need the slash after a folder's name.
  if (!path.endsWith('/') && posix.extname(path) === '') {
    response.writeHead(301, { location: `${posix.basename(path)}/${query ? `?${query}` : ''}` }).end();
  } else if (path.startsWith(base)) {
    request.url = path.slice(base.length - 1);
    files(request, response);
  } else {
    notFound(response);
  }
});
server.on('error', ({ message }) => quit(`Cannot serve the site: ${message}. Choose another port with --port.`));
server.listen(Number(values.port), '127.0.0.1', () => {
  console.log(`The site is at http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`);
});
