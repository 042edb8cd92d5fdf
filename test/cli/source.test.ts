import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { historyOf, StandIn } from '../../stand-in/index.js';
import { commit, git, newClone, placesOf, PROJECT, scratch, WRAPPED_ERROR, writeTree } from '../source/support.js';
import { bundlePath } from '../support/bundles.js';

const CHAIN = ['pkg/agent/ladder.go:3', 'pkg/agent/plan.go:3', 'cmd/agent/main.go:3'];
const inputs = writeTree({
  'job.log': `+ kops version\nClient version: 1.28.0 (git-v1.28.0)\n${WRAPPED_ERROR.replace('W0102', 'F0102')}\n`,
  'config.yml': 'source:\n  repository: example/orchard\n',
});

let github;
beforeAll(async () => {
  github = await StandIn.start();
  historyOf(github.addRepository('example/orchard')).commit(PROJECT, { branch: 'main', tag: 'v1.28.0' });
});
afterAll(() => github.close());

function run(source, cache = scratch()) {
  const args = [bundlePath('cli.js'), 'log', 'job.log', '--json', '--config', 'config.yml', '--source', source];
  const env = { PATH: process.env.PATH, XDG_CACHE_HOME: cache, GITHUB_API_URL: github.url };
  github.clearRequests();
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: inputs, env }, (error, stdout, stderr) => {
      resolve({ status: error?.code ?? 0, report: stdout && JSON.parse(stdout), stderr });
    });
  });
}

describe('--source', () => {
  it("links a clone's lines to the configured repository, and asks GitHub nothing", async () => {
    const clone = newClone();
    const sha = commit(clone, PROJECT);
    git(clone, 'tag', 'v1.28.0');
    const { report } = await run(clone);
    expect(placesOf(report.findings[0].sources)).toEqual(CHAIN);
    expect(report.comment).toContain(`https://github.com/example/orchard/blob/${sha}/pkg/agent/ladder.go#L3`);
    expect(github.requests).toEqual([]);
  });

  it('reads the tarball from GitHub once, and from the cache in the next process', async () => {
    const cache = scratch();
    const [first, second] = [await run('github', cache), await run('github', cache)];
    expect(placesOf(first.report.findings[0].sources)).toEqual(CHAIN);
    expect(second).toEqual(first);
    expect(github.blobs.requests).toHaveLength(1);
    expect(readdirSync(join(cache, 'kops-triage', 'source'))).toHaveLength(1);
  });

  it('still answers when the trace fails, with one line of warning', async () => {
    github.faults.inject(/tags$/, '502');
    const { status, report, stderr } = await run('github');
    expect([status, report.findings[0].sources]).toEqual([0, []]);
    expect(stderr).toMatch(/^kops-triage: the error was not traced to its source: .+\n$/);
  });

  it('refuses a directory that does not exist', async () => {
    expect(await run('absent')).toEqual({ status: 2, report: '', stderr: 'kops-triage: absent: no such directory\n' });
  });
});
