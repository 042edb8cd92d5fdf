import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AppProcess, StandIn, type GitHubApp, type Repository } from '../../stand-in/index.js';
import { historyOf } from '../../stand-in/state/history.js';
import { KOPS_VERSION } from './reports.js';

/** About as many as kOps has, since listing them takes a call for each hundred. */
const TAGS = 350;
const GO_SOURCE =
  'package validation\n\nfunc validate() error {\n\treturn fmt.Errorf("machine %q has not yet joined cluster", id)\n}\n';

export interface FleetOptions {
  /** The path of the built app.js. */
  script: string;
  timeScale: number;
  installations: number;
}

/** A stand-in with the App installed on some repositories, and the servers that were started against it. */
export interface Fleet {
  github: StandIn;
  app: GitHubApp;
  /** Each has an installation of its own. */
  repositories: Repository[];
  start: (env?: Record<string, string | undefined>, script?: string) => Promise<AppProcess>;
}

export async function withFleet<Result>(
  setting: FleetOptions,
  use: (fleet: Fleet) => Promise<Result>,
): Promise<Result> {
  const github = await StandIn.start({ timeScale: setting.timeScale });
  const app = github.addApp();
  const repositories = Array.from({ length: setting.installations }, (_, index) =>
    github.addRepository(`org-${index}/clusters`),
  );
  for (const repository of repositories) app.install([repository]);
  addSource(github.addRepository('kubernetes/kops'));

  const servers: AppProcess[] = [];
  const SOURCE_CACHE = mkdtempSync(join(tmpdir(), 'kops-triage-bench-'));
  const start: Fleet['start'] = async (env, script = setting.script) => {
    const server = await AppProcess.start(script, github, app, { SOURCE_CACHE, LOG_LEVEL: 'info', ...env });
    servers.push(server);
    return server;
  };
  try {
    return await use({ github, app, repositories, start });
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await github.close();
    rmSync(SOURCE_CACHE, { recursive: true });
  }
}

function addSource(kops: Repository): void {
  const history = historyOf(kops);
  const commit = history.commit(
    { 'pkg/validation/validate.go': GO_SOURCE },
    { branch: 'main', tag: `v${KOPS_VERSION}` },
  );
  for (let patch = 1; patch < TAGS; patch++) history.tags.set(`v1.0.${patch}`, commit);
  kops.releases.push({ tag: `v${KOPS_VERSION}` });
}

/** The item whose turn it is, going round and round. */
export function inTurn<Item>(items: readonly Item[], turn: number): Item {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error('There is nothing to take turns.');
  return item;
}
