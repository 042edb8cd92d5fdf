import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { StandIn } from './github.js';
import type { Repository } from './state/repository.js';
import type { Run } from './state/run.js';

export interface ActionStep {
  /** Unless they name a `github-token`, it is a workflow's token that may write. */
  inputs?: Record<string, string>;
  event?: { name: string; payload: object };
  /** The run that the step belongs to. */
  within?: Run;
  /** Variables beside the runner's own. */
  env?: Record<string, string>;
  /** The files in the workspace, by path. */
  files?: Record<string, string | Uint8Array>;
}

export interface ActionResult {
  exitCode: number | null;
  /** Standard output, then standard error. */
  log: string;
  summary: string;
  outputs: Record<string, string>;
  /** The text of the file that the `report` output names. */
  report: string | null;
}

/** `cause<<ghadelimiter_1f0c`, the value's lines, and the delimiter again. */
const OUTPUT = /^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm;

/** Runs a built Action, such as dist/action.js, as a runner would. It inherits no environment. */
export async function runAction(
  script: string,
  github: StandIn,
  repository: Repository,
  { inputs = {}, event = { name: 'push', payload: {} }, within, files = {}, env: variables }: ActionStep,
): Promise<ActionResult> {
  const root = await mkdtemp(join(tmpdir(), 'kops-triage-runner-'));
  const workspace = join(root, 'workspace');
  const allInputs = Object.entries({ 'github-token': github.actionsToken(repository), ...inputs });
  const env = {
    ...variables,
    ...Object.fromEntries(allInputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...(within && { GITHUB_RUN_ID: String(within.id), GITHUB_RUN_ATTEMPT: String(within.attempt.number) }),
    GITHUB_API_URL: `${github.url}/api/v3`,
    STORAGE_EMULATOR_HOST: github.storage.url,
    GITHUB_REPOSITORY: repository.fullName,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(root, 'event.json'),
    GITHUB_OUTPUT: join(root, 'output'),
    GITHUB_STEP_SUMMARY: join(root, 'summary'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: root,
    XDG_CACHE_HOME: join(root, 'cache'),
  };
  try {
    await writeFiles(root, { 'event.json': JSON.stringify(event.payload), output: '', summary: '' });
    await writeFiles(workspace, files);
    const child = spawn(process.execPath, [script], { env, cwd: workspace });
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const outputs = parseOutputs(await readFile(env.GITHUB_OUTPUT, 'utf8'));
    const summary = await readFile(env.GITHUB_STEP_SUMMARY, 'utf8');
    const report = outputs.report ? await readFile(outputs.report, 'utf8') : null;
    return { exitCode: child.exitCode, log: stdout + stderr, summary, outputs, report };
  } finally {
    await rm(root, { recursive: true });
  }
}

async function writeFiles(folder: string, files: Record<string, string | Uint8Array>): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

function parseOutputs(file: string): Record<string, string> {
  return Object.fromEntries([...file.matchAll(OUTPUT)].map(([, name = '', , value = '']) => [name, value]));
}
