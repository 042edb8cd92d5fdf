import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { locateGitHub, parseEnvironment, serverVariables } from '../../app/environment.js';

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const pem = String(privateKey.export({ type: 'pkcs1', format: 'pem' }));
const normalized = privateKey.export({ type: 'pkcs8', format: 'pem' });
const valid = { APP_ID: '12', PRIVATE_KEY: pem, WEBHOOK_SECRET: 'a secret' };
const folder = mkdtempSync(join(tmpdir(), 'kops-triage-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['as GitHub gives it', pem],
  ['with CRLF', pem.replaceAll('\n', '\r\n')],
  ['with \\n for its line breaks, in quotes', JSON.stringify(pem)],
  ['with spaces for its line breaks', pem.replaceAll('\n', ' ')],
  ['as base64', Buffer.from(pem).toString('base64')],
  ['as PKCS #8', String(normalized)],
])('a key is read %s', async (_, PRIVATE_KEY) => {
  expect((await parseEnvironment({ ...valid, PRIVATE_KEY })).PRIVATE_KEY).toBe(normalized);
});

test('a key is read from a file, also from one saved as UTF-16', async () => {
  const PRIVATE_KEY_PATH = join(folder, 'key.pem');
  writeFileSync(PRIVATE_KEY_PATH, `\ufeff${pem}`, 'utf16le');
  const environment = await parseEnvironment({ ...valid, PRIVATE_KEY: undefined, PRIVATE_KEY_PATH });
  expect(environment.PRIVATE_KEY).toBe(normalized);
});

test.each([
  [{ APP_ID: undefined }, 'APP_ID is not set'],
  [{ APP_ID: 'Iv1.8a61f9b3a7aba766' }, "APP_ID must be the App's numeric id"],
  [{ WEBHOOK_SECRET: undefined }, 'WEBHOOK_SECRET is not set'],
  [{ WEBHOOK_SECRET: 'development' }, "WEBHOOK_SECRET must not be Probot's public default"],
  [{ PRIVATE_KEY: undefined }, 'neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set'],
  [{ PRIVATE_KEY: pem.slice(0, 400) + pem.slice(-40) }, 'PRIVATE_KEY is not an RSA private key'],
  [{ PRIVATE_KEY: undefined, PRIVATE_KEY_PATH: pem }, 'PRIVATE_KEY_PATH does not name a text file'],
  [{ PORT: 'http' }, 'PORT must be a port number'],
  [{ GHE_HOST: 'https://ghe.example.com' }, 'GHE_HOST must be a host name'],
  [{ REDIS_URL: 'localhost:6379' }, 'REDIS_URL must be a redis://'],
  [{ CATCH_UP_HOURS: '-1' }, 'CATCH_UP_HOURS must be a number from 0 to 720'],
  [{ LINKED_LOG_HOSTS: 'a/b' }, 'LINKED_LOG_HOSTS: "a/b" is not a host'],
])('a wrong variable is named in one line that shows no secret (%#)', async (change, expected) => {
  const error = await parseEnvironment({ ...valid, ...change }).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'InputError', message: expect.stringContaining(expected) });
  expect(error.message).not.toMatch(/\n|BEGIN|a secret/);
});

test.each([
  [undefined, 'github.com', 'https://api.github.com'],
  ['ghe.example.com', 'ghe.example.com', 'https://ghe.example.com/api/v3'],
  ['example.ghe.com', 'example.ghe.com', 'https://api.example.ghe.com'],
  ['api.example.ghe.com', 'example.ghe.com', 'https://api.example.ghe.com'],
])('GHE_HOST=%s has its pages at %s and its API at %s', (GHE_HOST, host, apiUrl) => {
  expect(locateGitHub({ GHE_HOST, GHE_PROTOCOL: 'https', PORT: 0 })).toEqual({ host, apiUrl });
});

test('all that is missing is named at once', async () => {
  await expect(parseEnvironment({})).rejects.toThrow(/APP_ID.*WEBHOOK_SECRET.*PRIVATE_KEY/);
});

test('the documented variables are exactly those that the server reads', () => {
  const rows = readFileSync('docs/app-operations.md', 'utf8').matchAll(/^\| `([A-Z_]+)` /gm);
  expect([...rows].map(([, name]) => name).sort()).toEqual(Object.keys(serverVariables.shape).sort());
});
