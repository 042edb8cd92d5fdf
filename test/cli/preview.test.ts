import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from '@jest/globals';
import { progressBar } from '../../src/cli/output.js';
import { useLogHost } from '../download/log-host.js';
import { AWS_KEY_ID } from '../redact/secrets.js';
import { bundlePath } from '../support/bundles.js';
import { FLUX, fullReport, reportOf, useScene, VAGUE, WARP } from '../triage/issues/scene.js';

const scene = useScene();
const logs = useLogHost();
const folder = mkdtempSync(join(tmpdir(), 'kops-triage-preview-'));

afterAll(() => rmSync(folder, { recursive: true }));

const urlOf = (path: string) => `${scene.github.url}/example/clusters/${path}`;

async function cli(args: string[], variables = {}) {
  const { github } = scene;
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: github.userToken('maintainer'), XDG_CACHE_HOME: folder };
  const child = spawn(process.execPath, [bundlePath('cli.js'), ...args], { env: { ...env, ...variables } });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  return { exitCode: child.exitCode, stdout, stderr };
}

describe('issue URL', () => {
  test("reads the whole thread with the repository's own entries and the user's token", async () => {
    scene.open(VAGUE).comment('reporter', reportOf(FLUX));
    const { exitCode, stdout } = await cli(['issue', urlOf('issues/1#issuecomment-5'), '--json']);
    expect(exitCode).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ findings: [{ slug: 'flux-drained' }], missing: [] });
    expect(new Set(scene.github.requests.map(({ quota }) => quota))).toEqual(new Set(['user maintainer']));
  });

  test('previews a closed issue too, with no token, and says that the bot would leave it', async () => {
    scene.open(reportOf(FLUX)).close('maintainer');
    const { stdout, stderr } = await cli(['issue', urlOf('issues/1'), '--markdown'], { GITHUB_TOKEN: '' });
    expect(stdout).toMatch(/^\*\*The flux capacitor is drained/);
    expect(stderr).toContain('The issue is closed.');
  });

  test('reads linked logs from LINKED_LOG_HOSTS, and takes --config in place of the repository file', async () => {
    scene.open(fullReport(`See ${logs.serve('/a.log', 'Error: the frobnicator jammed')}`));
    writeFileSync(join(folder, 'config.yml'), 'labels: { rename: { kind/bug: defect } }');
    const args = ['issue', urlOf('issues/1'), '--json', '--config', join(folder, 'config.yml')];
    const report = JSON.parse((await cli(args, { LINKED_LOG_HOSTS: logs.host })).stdout);
    expect(report.findings[0].evidence.text).toContain('frobnicator');
    expect(report.labels).toContain('defect');
  });
});

describe('log URL', () => {
  const failing = (name: string, error: string) => ({
    name,
    log: `${error}\n##[error]Process completed with exit code 1.\n`,
  });
  const leadOf = async (path: string) =>
    JSON.parse((await cli(['log', urlOf(path), '--json'])).stdout).findings[0]?.slug;

  test('shows one failure of a run and names the others', async () => {
    const run = scene.repository.addRun({ jobs: [failing('a', FLUX), failing('b', WARP)] });
    const { stdout, stderr } = await cli(['log', urlOf(`actions/runs/${run.id}`)]);
    expect(stdout).toContain('The flux capacitor is drained');
    expect(stderr).toContain('Also in e2e / b: The warp coil is misaligned');
  });

  test('takes the latest attempt, unless the address names another or one of its jobs', async () => {
    const run = scene.repository.addRun({ jobs: [failing('a', FLUX), failing('b', WARP)] });
    const [, job] = run.attempt.jobs;
    run.rerun({ jobs: [{ conclusion: 'success' }] });
    expect(await leadOf(`actions/runs/${run.id}`)).toBeUndefined();
    expect(await leadOf(`actions/runs/${run.id}/attempts/1`)).toBe('flux-drained');
    expect(await leadOf(`actions/runs/${run.id}/job/${job.id}?pr=1`)).toBe('warp-misaligned');
  });

  test('says that a log has expired, not that it holds no errors', async () => {
    const run = scene.repository.addRun({ jobs: [{ logFault: 'expired' }] });
    const result = await cli(['log', urlOf(`actions/runs/${run.id}`)]);
    expect(result).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringContaining('expired') });
  });
});

describe('backtest', () => {
  test('previews the latest issues as they were opened, with progress and a summary', async () => {
    scene.open(reportOf(WARP));
    scene.open(reportOf(FLUX)).close('maintainer');
    scene.repository.addPull();
    scene.open(VAGUE).comment('reporter', reportOf(WARP));
    scene.open('/kind feature\n\nPlease add warm pools.', { title: 'Feature request: warm pools' });
    const { stdout, stderr } = await cli(['backtest', 'example/clusters', '--limit', '3', '--json']);
    const { issues, summary } = JSON.parse(stdout);
    expect(issues.map(({ number }) => number)).toEqual([5, 4, 2]);
    const entries = { 'flux-drained': 1 };
    expect(summary).toEqual({ issues: 3, commented: 2, knownError: 1, unknownError: 0, askedForDetails: 1, entries });
    expect(stderr).toMatch(/\[#+\] 3\/3\n$/);
  });

  test.each([[[]], [['--markdown']]])('with the flags %j, keeps titles inert and free of secrets', async (flags) => {
    scene.open(reportOf(FLUX), { title: `\u001b[2J ##[error]${AWS_KEY_ID}` });
    const { stdout } = await cli(['backtest', 'example/clusters', ...flags]);
    expect(stdout).toContain('The flux capacitor is drained');
    expect(stdout).toContain('would comment on 1 of 1 issues');
    for (const text of ['\u001b', '##[', AWS_KEY_ID]) expect(stdout).not.toContain(text);
  });

  test('lists the failed runs after the issues', async () => {
    const { id } = scene.repository.addRun({ jobs: [{ log: `${FLUX}\n` }] });
    const { stdout } = await cli(['backtest', 'example/clusters']);
    expect(stdout).toContain(`Run ${id} of e2e on main\n  error:   The flux capacitor is drained`);
    expect(stdout).toContain('Of 1 failed run, the catalog knows the error of 1.');
  });

  test('redraws one line of progress in a terminal', () => {
    let output = '';
    [1, 2].forEach(progressBar(2, { isTTY: true, write: (text) => (output += text) }));
    expect(output).toBe('\r[##########----------] 1/2\r[####################] 2/2\n');
  });
});

test('health prints a table with progress, Markdown with a chart, or JSON', async () => {
  scene.repository.addRun({ jobs: [{ log: `${FLUX}\n`, seconds: 600 }] });
  scene.repository.addRun({ jobs: [{ conclusion: 'success' }] });
  const health = (...flags) => cli(['health', 'example/clusters', ...flags]);
  const { stdout, stderr } = await health();
  expect(stdout).toMatch(/1 +10 +The flux capacitor is drained[^]*50% +2 +▁█/);
  expect(stderr).toMatch(/\[#+\] 2\/2\n$/);
  expect((await health('--markdown')).stdout).toContain('```mermaid');
  expect(JSON.parse((await health('--json', '--limit', '1')).stdout).runs).toEqual({ read: 1, failed: 0 });
});

test.each([
  ['health', () => 'example/absent', {}, 'cannot read example/absent'],
  ['issue', () => urlOf('issues/9'), {}, 'not found'],
  ['issue', () => urlOf('pull/1'), {}, 'not the address of an issue'],
  ['issue', () => urlOf('issues/1'), { GITHUB_TOKEN: 'expired' }, 'Bad credentials'],
  ['issue', () => urlOf('issues/1'), { GITHUB_API_URL: 'nonsense' }, 'GITHUB_API_URL'],
  ['log', () => urlOf('actions/runs/9'), { GITHUB_TOKEN: '' }, 'GITHUB_TOKEN is not set'],
  ['backtest', () => 'clusters', {}, 'not the address of a repository'],
  ['backtest', () => 'example/absent', {}, 'cannot read example/absent'],
])('%s ends with one clear line where it cannot work (%#)', async (command, operand, variables, message) => {
  const { exitCode, stderr } = await cli([command, operand()], variables);
  expect(stderr).toContain(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(exitCode).toBe(2);
});
