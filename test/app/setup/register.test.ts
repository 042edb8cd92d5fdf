import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { EVENTS } from '../../../app/server/events.js';
import { appEnvironment, AppProcess, until } from '../../../stand-in/index.js';
import { bundlePath } from '../../support/bundles.js';
import { useScene } from '../scene.js';

const scene = useScene();
let cwd: string;
let processes: AppProcess[];

beforeEach(() => {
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
  const variables = { ...appEnvironment(scene.github, scene.app), ...blank, ...env };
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

test.each([
  ['an App that is set up already', ['setup'], { APP_ID: '1' }, 'APP_ID is set already'],
  ['an address with no scheme', ['setup', 'triage.example.com'], {}, 'such as https://'],
  ['an unknown command', ['start'], {}, 'setup [URL]'],
])('%s is refused in one line', async (_, args, env, said) => {
  const setup = run(args, env);
  expect(await setup.exited).toBe(2);
  expect(setup.output).toEqual([expect.stringContaining(said)]);
});
