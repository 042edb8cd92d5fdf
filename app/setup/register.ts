import { randomBytes } from 'node:crypto';
import { accessSync, appendFileSync, chmodSync, constants, existsSync, readFileSync, rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/core';
import { pino } from 'pino';
import { run } from 'probot';
import { installProxy, readProxySettings } from '../../src/download/proxy.js';
import { InputError, messageOf } from '../../src/report/input-error.js';
import { ENV_FILE, githubVariables, describeProblems, locateGitHub, type Variables } from '../environment.js';
import { WEBHOOK_PATH } from '../server/http.js';

const HOST = '127.0.0.1';
/** GitHub wants an address even for a webhook that is switched off. */
const NO_WEBHOOK = { url: `https://example.com${WEBHOOK_PATH}`, active: false };

/** Runs Probot's manifest flow on loopback, until GitHub has handed over the new App's credentials. */
export async function setUp(variables: Variables, template: URL, publicUrl: string | undefined): Promise<void> {
  const envFile = resolve(ENV_FILE);
  const { data: github, error } = githubVariables.safeParse(variables);
  if (!github) throw new InputError(describeProblems(error).join('; '));
  if (variables.APP_ID)
    throw new InputError(
      `APP_ID is set already; to register another App, remove it from ${envFile} or the environment`,
    );
  checkWritable(envFile);
  await enterFolderWith(manifestFor(readFileSync(template, 'utf8'), publicUrl));

  await installProxy(readProxySettings(variables));
  const { GHE_HOST, GHE_PROTOCOL, PORT } = github;
  const { host, apiUrl } = locateGitHub(github);
  // Probot reads these from the process, whatever `env` it is given.
  process.env = { NO_SMEE_SETUP: 'true', GHE_PROTOCOL, GHE_HOST: GHE_HOST && host, GH_ORG: variables.GH_ORG };
  globalThis.fetch = withApiMoved(fetch, `${GHE_PROTOCOL}://${host}/api/v3`, apiUrl);
  const server = await run(() => undefined, {
    env: { HOST, PORT: String(PORT) },
    log: pino({
      level: 'error',
      base: null,
      serializers: { err: messageOf, req: () => undefined, res: () => undefined },
    }),
    updateEnv: (credentials) => {
      void keep(credentials, envFile, apiUrl).finally(() => server.stop());
      return credentials;
    },
  }).catch((cause: unknown) => {
    throw new InputError(`cannot start the set-up: ${messageOf(cause)}`);
  });
  if (publicUrl === undefined)
    console.log('No URL was given, so the App gets no webhooks and works by catch-up passes alone.');
  console.log(`Open http://${HOST}:${server.port}/probot and choose "Register GitHub App".`);
}

/** app.yml with the webhook's address. Left alone, Probot would register the set-up's own address on loopback. */
function manifestFor(template: string, publicUrl: string | undefined): string {
  const webhook = publicUrl === undefined ? NO_WEBHOOK : { url: parseWebhookUrl(publicUrl), active: true };
  return `${template}\nhook_attributes: ${JSON.stringify(webhook)}\n`;
}

/** An address with no path gets the server's. One with a path is a proxy's, and stays as it is. */
function parseWebhookUrl(publicUrl: string): string {
  const url = URL.canParse(publicUrl) ? new URL(publicUrl) : null;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new InputError('the URL must be an address such as https://triage.example.com');
  }
  if (url.pathname === '/') url.pathname = WEBHOOK_PATH;
  // Probot's page holds the manifest in a single-quoted attribute.
  return url.href.replaceAll("'", '%27');
}

/** Probot looks for every Enterprise API below `/api/v3`, and its set-up has no option for one that is elsewhere. */
export function withApiMoved(send: typeof fetch, from: string, to: string): typeof fetch {
  return (url, init) => send(typeof url === 'string' ? url.replace(from, to) : url, init);
}

/** GitHub may hand over no webhook secret. One is then made here, and saved before GitHub is told of it. */
async function keep(credentials: Variables, envFile: string, baseUrl: string): Promise<void> {
  const { APP_ID: appId = '', PRIVATE_KEY = '', WEBHOOK_SECRET: given } = credentials;
  const privateKey = PRIVATE_KEY.replaceAll('"', '');
  const secret = given || randomBytes(32).toString('hex');
  // As base64 the key is on one line and unquoted, which `docker run --env-file` can read too.
  const lines = `\nAPP_ID=${appId}\nPRIVATE_KEY=${btoa(privateKey)}\nWEBHOOK_SECRET=${secret}\n`;
  appendFileSync(envFile, lines, { mode: 0o600 });
  chmodSync(envFile, 0o600);
  console.log(
    `Wrote the App's credentials to ${envFile}.\nInstall the App on the page that opens, then run: npm start`,
  );
  if (given) return;
  const app = new Octokit({ baseUrl, authStrategy: createAppAuth, auth: { appId, privateKey } });
  await app.request('PATCH /app/hook/config', { secret }).catch((error: unknown) => {
    console.log(`GitHub has no webhook secret for the App yet (${messageOf(error)}).`);
    console.log(`Enter the WEBHOOK_SECRET from ${envFile} in the App's settings, or its webhooks will be refused.`);
  });
}

/** GitHub shows the private key only once, so find out beforehand that it can be kept. */
function checkWritable(envFile: string): void {
  try {
    accessSync(existsSync(envFile) ? envFile : '.', constants.W_OK);
  } catch (error) {
    throw new InputError(`cannot write ${envFile}: ${messageOf(error)}`);
  }
}

/** Probot takes app.yml and package.json from the working directory, which in an installed package is the user's. */
async function enterFolderWith(manifest: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'kops-triage-setup-'));
  await writeFile(join(folder, 'app.yml'), manifest);
  await writeFile(join(folder, 'package.json'), '{ "name": "kops-triage" }');
  const home = process.cwd();
  process.chdir(folder);
  process.once('SIGINT', () => process.exit(130));
  process.once('exit', () => {
    process.chdir(home);
    rmSync(folder, { recursive: true, force: true });
  });
}
