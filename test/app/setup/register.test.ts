import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { EVENTS } from '../../../app/server/events.js';
import { withApiMoved } from '../../../app/setup/register.js';
import { appEnvironment, AppProcess, LoopbackProxy, until } from '../../../stand-in/index.js';
import { freePort } from '../../../stand-in/server/listen.js';
import { bundlePath } from '../../support/bundles.js';
import { useScene } from '../scene.js';

const scene = useScene();
let cwd: string;
let processes: AppProcess[];
let port: number;

beforeEach(async () => {
  // Probot's set-up takes port 0 for 3000, which may be in use.
  port = await freePort();
  cwd = mkdtempSync(join(tmpdir(), 'kops-triage-'));
  processes = [];
});
afterEach(async () => {
  await Promise.all(processes.map((each) => each.stop()));
  rmSync(cwd, { recursive: true });
});

/** In an empty folder, with no credentials, as after installing the package. */
function run(args: string[], env = {}) {
  const blank = { APP_ID: undefined, PRIVATE_KEY: undefined, WEBHOOK_SECRET: undefined };
  const variables = { ...appEnvironment(scene.github, scene.app), ...blank, PORT: String(port), ...env };
  processes.push(new AppProcess(bundlePath('app.js'), variables, { args, cwd }));
  return processes.at(-1);
}

async function formOf(setup: AppProcess) {
  const url = await until(() => /http:\S+\/probot/.exec(setup.output.join('\n'))?.[0]);
  const page = await (await fetch(url)).text();
  return { url, action: /<form action="([^"]+)"/.exec(page)[1], manifest: JSON.parse(/value='([^']+)'/.exec(page)[1]) };
}

test('set-up registers a private App with the least permissions, and its .env leads to a first comment', async () => {
  const { github, app } = scene;
  writeFileSync(join(cwd, '.env'), '# mine\nLOG_LEVEL=debug');
  const setup = run(['setup', 'https://triage.example.com'], { GH_ORG: 'example' });
  const { url, action, manifest } = await formOf(setup);
  expect(action).toBe(`${github.url}/organizations/example/settings/apps/new`);
  expect(manifest).toMatchObject({ public: false, default_events: EVENTS });
  expect(manifest.hook_attributes).toEqual({ url: 'https://triage.example.com/api/github/webhooks', active: true });
  const writable = Object.entries(manifest.default_permissions).filter(([, level]) => level === 'write');
  expect(writable.map(([scope]) => scope)).toEqual(['issues', 'pull_requests']);
  expect(github.requests).toEqual([]);

  const back = await fetch(`${manifest.redirect_url}?code=${app.slug}`, { redirect: 'manual' });
  expect(manifest.redirect_url).toBe(`${url}/setup`);
  expect(back.headers.get('location')).toMatch(/\/apps\/kops-triage\/installations\/new$/);
  expect(await setup.exited).toBe(0);
  expect(setup.output.join('\n')).not.toContain(app.webhookSecret);
  expect(readFileSync(join(cwd, '.env'), 'utf8')).toMatch(/^# mine\nLOG_LEVEL=debug\nAPP_ID=/);
  expect(statSync(join(cwd, '.env')).mode & 0o077).toBe(0);

  app.installations[0].permissions = manifest.default_permissions;
  const server = run([]);
  await server.listening();
  app.webhookUrl = server.webhookUrl;
  const { issue, status } = await scene.open();
  await server.idle();
  expect([status, issue.comments.length]).toEqual([200, 1]);
});

test('without a URL the webhook is switched off, and a code that GitHub rejects leaves the set-up running', async () => {
  const setup = run(['setup']);
  const { manifest } = await formOf(setup);
  expect(manifest.hook_attributes.active).toBe(false);
  expect((await fetch(`${manifest.redirect_url}?code=expired`)).status).toBe(500);
  expect((await formOf(setup)).manifest).toEqual(manifest);
});

async function register(env = {}) {
  const setup = run(['setup', 'https://triage.example.com'], env);
  const { manifest } = await formOf(setup);
  await fetch(`${manifest.redirect_url}?code=${scene.app.slug}`, { redirect: 'manual' });
  expect(await setup.exited).toBe(0);
  const [, secret] = /^WEBHOOK_SECRET=(.*)$/m.exec(readFileSync(join(cwd, '.env'), 'utf8'));
  return { secret, output: setup.output.join('\n') };
}

test('where GitHub gives no webhook secret, a random one is saved and set there, all through the proxy', async () => {
  scene.app.registersWithoutSecret = true;
  const proxy = await LoopbackProxy.start();
  const { secret, output } = await register({ HTTP_PROXY: proxy.url }).finally(() => proxy.close());
  expect(secret).toMatch(/^[\da-f]{64}$/);
  expect(scene.app.webhookSecret).toBe(secret);
  expect(output).not.toContain(secret);
  expect(proxy.requests).toEqual([
    'POST /api/v3/app-manifests/kops-triage/conversions',
    'PATCH /api/v3/app/hook/config',
  ]);
});

test('where GitHub does not take that secret, it is kept and the user is told to enter it', async () => {
  scene.app.registersWithoutSecret = true;
  scene.github.faults.inject(/^PATCH/, '502');
  const { secret, output } = await register();
  expect(secret).toMatch(/^[\da-f]{64}$/);
  expect(output).toContain('Enter the WEBHOOK_SECRET');
});

test("Probot's call goes to where the API really is", async () => {
  const send = withApiMoved(fetch, `${scene.github.url}/presumed`, scene.github.url);
  const response = await send(`${scene.github.url}/presumed/app-manifests/kops-triage/conversions`, { method: 'POST' });
  expect(response.status).toBe(201);
});

test.each([
  ['an App that is set up already', ['setup'], { APP_ID: '1' }, 'APP_ID is set already'],
  ['an address with no scheme', ['setup', 'triage.example.com'], {}, 'such as https://'],
  ['an unknown command', ['start'], {}, 'setup [URL]'],
])('%s is refused in one line', async (_, args, env, said) => {
  const setup = run(args, env);
  expect(await setup.exited).toBe(2);
  expect(setup.output).toEqual([expect.stringContaining(said)]);
});
