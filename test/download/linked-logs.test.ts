import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { linkedLogGateway } from '../../src/download/linked-logs.js';
import { useLogHost } from './log-host.js';

const allowed = useLogHost();
const other = useLogHost();

const LIMITS = { bytes: 2 ** 20, seconds: 30, redirects: 2 };
const read = (url: string, limits = {}, hosts = [allowed.host]) =>
  text(linkedLogGateway(hosts, { ...LIMITS, ...limits }).open(url));

test("a gist's page is read as its raw text", async () => {
  allowed.serve('/someone/6cad326836d38bd3a7ae/raw', 'the log');
  expect(await read(allowed.urlOf('/someone/6cad326836d38bd3a7ae'))).toBe('the log');
});

test('a host that is not listed is never asked', async () => {
  await expect(read(other.serve('/a.log', 'private'))).rejects.toThrow(`logs are not read from ${other.host}`);
  expect(other.requests).toEqual([]);
});

test('the list is checked again at each redirect', async () => {
  const url = allowed.redirect('/a.log', '/b.log');
  allowed.redirect('/b.log', other.serve('/c.log', 'the log'));
  await expect(read(url)).rejects.toThrow(`logs are not read from ${other.host}`);
  expect(other.requests).toEqual([]);
  expect(await read(url, {}, [allowed.host, other.host])).toBe('the log');
});

test('a loop of redirects ends', async () => {
  await expect(read(allowed.redirect('/a.log', '/a.log'))).rejects.toThrow('it redirects too often');
  expect(allowed.requests).toHaveLength(3);
});

test('a download stops at the limit on size, after giving that much', async () => {
  const chunks = linkedLogGateway([allowed.host], LIMITS).open(allowed.serve('/a.log', 'x'.repeat(3 * 2 ** 20)));
  let length = 0;
  const count = async () => {
    for await (const chunk of chunks) length += chunk.length;
  };
  await expect(count()).rejects.toThrow('it is larger than the limit of 1 MiB');
  expect(length).toBe(2 ** 20);
});

test.each([
  ['before its headers', () => undefined],
  ['in its body', (response) => response.write('a start')],
])('a download that stalls %s stops at the limit on time', async (_, answer) => {
  await expect(read(allowed.serve('/a.log', answer), { seconds: 0.2 })).rejects.toThrow(
    'it took longer than 0.2 seconds',
  );
});

test.each([
  ['it is private or gone', '/a.log', (response) => response.writeHead(404).end()],
  ['the server answered 503', '/a.log', (response) => response.writeHead(503).end()],
  ['it is a web page', '/a.log', (response) => response.setHeader('content-type', 'text/html').end('<p>Sign in')],
  ['the connection failed', '/a.log', (response) => response.destroy()],
  ['it is an archive', '/user-attachments/files/1/logs.7z', '7z'],
])('a failure says that %s', async (reason, path, answer) => {
  await expect(read(allowed.serve(path, answer))).rejects.toThrow(reason);
});
