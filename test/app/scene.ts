import { readFileSync } from 'node:fs';
import { afterEach, beforeEach } from '@jest/globals';
import { AppProcess, deliver, issueEvent, StandIn, type GitHubApp, type Repository } from '../../stand-in/index.js';
import { bundlePath } from '../support/bundles.js';

const [title, ...lines] = readFileSync('examples/issue.md', 'utf8').split('\n');
/** It shows a known error and lacks the kOps version. */
export const REPORT = { title, body: lines.join('\n') };
export const FAILED_JOB = { name: 'e2e', log: readFileSync('examples/failed-job.log', 'utf8') };

export const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000);

/** For each test a stand-in with the App installed on one repository, and the built servers that the test starts. */
export function useScene({ timeScale = 0.002 } = {}) {
  let servers: AppProcess[];
  const scene = {
    github: null as StandIn,
    app: null as GitHubApp,
    repository: null as Repository,

    /** With no catch-up pass after the first, which would hide a webhook that was lost. */
    async start(env = {}) {
      const variables = { CATCH_UP_MINUTES: '10080', ...env };
      const server = await AppProcess.start(bundlePath('app.js'), scene.github, scene.app, variables);
      servers.push(server);
      return server;
    },

    /** Webhooks alone lead to work. */
    startWithoutCatchUp: (env = {}) => scene.start({ CATCH_UP_HOURS: '0', ...env }),

    async open(seed = {}, repository = scene.repository) {
      const issue = repository.addIssue({ ...REPORT, ...seed });
      const event = issueEvent(repository, issue);
      return { issue, event, status: await deliver(scene.app, event) };
    },

    installElsewhere(name = 'other/clusters', seed = {}) {
      const repository = scene.github.addRepository(name);
      scene.app.install([repository], seed);
      return repository;
    },
  };
  beforeEach(async () => {
    servers = [];
    scene.github = await StandIn.start({ timeScale });
    scene.app = scene.github.addApp();
    scene.repository = scene.installElsewhere('example/clusters');
  });
  afterEach(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await scene.github.close();
  });
  return scene;
}
