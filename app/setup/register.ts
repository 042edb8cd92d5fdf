import { accessSync, appendFileSync, chmodSync, constants, existsSync, readFileSync, rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pino } from 'pino';
import { run } from 'probot';
import { InputError, messageOf } from '../../src/report/input-error.js';
import { ENV_FILE, githubVariables, describeProblems, type Variables } from '../environment.js';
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

  // Probot reads these from the process, whatever `env` it is given.
  const { GHE_HOST, GHE_PROTOCOL, PORT } = github;
  process.env = { NO_SMEE_SETUP: 'true', GHE_PROTOCOL, GHE_HOST, GH_ORG: variables.GH_ORG };
  const server = await run(() => undefined, {
    env: { HOST, PORT: String(PORT) },
    log: pino({
      level: 'error',
      base: null,
      serializers: { err: messageOf, req: () => undefined, res: () => undefined },
    }),
    updateEnv: (credentials) => {
      save(envFile, credentials);
      console.log(
        `Wrote the App's credentials to ${envFile}.\nInstall the App on the page that opens, then run: npm start`,
      );
      void server.stop();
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

/** The key is written as base64, on one line and unquoted, which `docker run --env-file` can read too. */
function save(envFile: string, { APP_ID = '', PRIVATE_KEY = '', WEBHOOK_SECRET = '' }: Variables): void {
  const key = Buffer.from(PRIVATE_KEY.replaceAll('"', '')).toString('base64');
  appendFileSync(envFile, `\nAPP_ID=${APP_ID}\nPRIVATE_KEY=${key}\nWEBHOOK_SECRET=${WEBHOOK_SECRET}\n`, {
    mode: 0o600,
  });
  chmodSync(envFile, 0o600);
}
