import { createPrivateKey } from 'node:crypto';
import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import * as z from 'zod';
import { parseLogHosts } from '../src/download/allow-list.js';
import { readProxySettings, type ProxySettings } from '../src/download/proxy.js';
import { InputError, messageOf } from '../src/report/input-error.js';
import { readTextFile } from '../src/text/read-file.js';

export type Variables = Record<string, string | undefined>;

export const ENV_FILE = '.env';

/** The units of the variables that hold a time, in milliseconds. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** `ghe.example.com`, `127.0.0.1:8080` or `[::1]:8080` */
const HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?$/i;
/** `example.ghe.com` or `api.example.ghe.com`: Enterprise Cloud with data residency. */
const RESIDENCY_HOST = /^(?:api\.)?([\w-]+\.ghe\.com(?::\d+)?)$/i;
/** The label and the base64 of a PEM key, whatever became of its line breaks. */
const PEM = /-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END/;

const number = (rule: string, holds: (value: number) => boolean) =>
  z.coerce.number(`must be ${rule}`).refine(holds, `must be ${rule}`);
const count = number('a whole number above 0', (value) => Number.isSafeInteger(value) && value > 0);
const between = (min: number, max: number) =>
  number(`a number from ${min} to ${max}`, (value) => value >= min && value <= max);

export const githubVariables = z.object({
  GHE_HOST: z.string().regex(HOST_AND_PORT, 'must be a host name, with no scheme and no path').optional(),
  GHE_PROTOCOL: z.enum(['https', 'http'], 'must be https or http').default('https'),
  PORT: number('a port number', (port) => Number.isInteger(port) && port >= 0 && port < 65_536).default(3000),
});

export const serverVariables = githubVariables.extend({
  APP_ID: z
    .string('is not set')
    .regex(/^[1-9]\d*$/, "must be the App's numeric id")
    .transform(Number),
  PRIVATE_KEY: z.string().optional(),
  PRIVATE_KEY_PATH: z.string().optional(),
  WEBHOOK_SECRET: z
    .string('is not set')
    .refine((secret) => secret !== 'development', "must not be Probot's public default"),
  HOST: z.string().default('localhost'),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must be a redis:// or rediss:// address' }).optional(),
  CATCH_UP_HOURS: between(0, 720).default(24),
  CATCH_UP_MINUTES: between(1, 10_080).default(60),
  CONCURRENCY: count.default(8),
  QUEUE_LIMIT: count.default(10_000),
  DRAIN_SECONDS: between(0, 3600).default(25),
  LINKED_LOG_HOSTS: z.string().optional(),
  SOURCE_CACHE: z.string().optional(),
  LOG_LEVEL: z
    .enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal'], 'must be debug, info, warn or error')
    .default('info'),
  TIME_SCALE: between(0.0001, 1).default(1),
});

/** The server's variables, checked. PRIVATE_KEY is a PEM, wherever it came from. */
export type Environment = z.output<typeof serverVariables> & {
  PRIVATE_KEY: string;
  logHosts: string[] | undefined;
  proxy: ProxySettings;
};

/** The process's variables, and below them those of ./.env. An empty one counts as unset. */
export async function loadVariables(): Promise<Variables> {
  const file = existsSync(ENV_FILE) ? parseEnv(await readTextFile(ENV_FILE)) : {};
  const entries = [...Object.entries<string | undefined>({ ...file }), ...Object.entries(process.env)];
  return Object.fromEntries(
    entries.map(([name, value]) => [name, value?.trim()] as const).filter(([, value]) => value),
  );
}

/** Names every variable that is wrong, and never shows a value. */
export async function parseEnvironment(variables: Variables): Promise<Environment> {
  const { data, error } = serverVariables.safeParse(variables);
  const problems = describeProblems(error);
  const key = await loadPrivateKey(variables).catch((keyError: unknown) => void problems.push(messageOf(keyError)));
  if (variables.APP_ID === undefined)
    problems.push(`\`npm run setup\` registers an App and writes these to ${ENV_FILE}`);
  if (!data || key === undefined) throw new InputError(problems.join('; '));
  const logHosts = parseLogHosts(data.LINKED_LOG_HOSTS, 'LINKED_LOG_HOSTS');
  return { ...data, PRIVATE_KEY: key, logHosts, proxy: readProxySettings(variables) };
}

export function describeProblems(error: z.ZodError | undefined): string[] {
  return error?.issues.map(({ path, message }) => `${path.join('.')} ${message}`) ?? [];
}

/** Where GitHub's pages and its API are. */
export function locateGitHub({ GHE_HOST, GHE_PROTOCOL }: z.output<typeof githubVariables>): {
  host: string;
  apiUrl: string;
} {
  if (GHE_HOST === undefined) return { host: 'github.com', apiUrl: 'https://api.github.com' };
  const tenant = RESIDENCY_HOST.exec(GHE_HOST)?.[1];
  if (tenant) return { host: tenant, apiUrl: `${GHE_PROTOCOL}://api.${tenant}` };
  return { host: GHE_HOST, apiUrl: `${GHE_PROTOCOL}://${GHE_HOST}/api/v3` };
}

async function loadPrivateKey({ PRIVATE_KEY, PRIVATE_KEY_PATH }: Variables): Promise<string> {
  if (PRIVATE_KEY !== undefined) return normalizePem(PRIVATE_KEY, 'PRIVATE_KEY');
  if (PRIVATE_KEY_PATH === undefined) throw new InputError('neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set');
  // The reader's own message would quote the path, which is the key itself where the two variables were mixed up.
  const text = await readTextFile(PRIVATE_KEY_PATH).catch(() => {
    throw new InputError('PRIVATE_KEY_PATH does not name a text file that can be read');
  });
  return normalizePem(text, 'the file at PRIVATE_KEY_PATH');
}

/** Takes a PEM whose line breaks are real, spaces or `\n`, or the base64 of one. */
function normalizePem(text: string, name: string): string {
  const decoded = text.includes('-----') ? text : Buffer.from(text, 'base64').toString();
  const [, label = '', body = ''] = PEM.exec(decoded) ?? [];
  const pem = `-----BEGIN ${label}-----\n${body.replace(/\\[rn]|\s/g, '')}\n-----END ${label}-----\n`;
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === 'rsa') return key.export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch {
    // OpenSSL's message names only its decoder.
  }
  throw new InputError(`${name} is not an RSA private key in PEM form`);
}
