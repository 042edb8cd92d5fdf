import { context, getOctokit } from '@actions/github';
import * as z from 'zod';
import { DEFAULT_CONFIG } from '../config/schema.js';
import { PROXY_FOR_EACH_HOST } from '../download/proxy.js';
import { connect } from '../github/connect.js';
import { githubTracer } from '../github/source.js';
import { InputError } from '../report/input-error.js';
import type { Job } from '../report/run.js';
import { SourceStore } from '../source/store.js';
import type { Services } from '../triage/services.js';
import { compileSettings, loadSettings, type Settings } from '../triage/settings.js';
import type { Inputs } from './inputs.js';
import type { ActionResult } from './result.js';
import { printToLog } from './runner.js';

/** A run that the Action is to look at. */
export interface Target {
  runId: number;
  attempt: number | undefined;
  /** Whether the Action is one of its steps. */
  isOwn: boolean;
}

const workflowRunEvent = z.object({ workflow_run: z.object({ id: z.number(), run_attempt: z.number().optional() }) });

/** Null outside a workflow. */
export function ownRun(): Target | null {
  return context.runId ? { runId: context.runId, attempt: context.runAttempt || undefined, isOwn: true } : null;
}

/** Where the event or the runner knows the attempt, that one counts, even if the run has been started again since. */
export function chooseTarget({ runId }: Inputs): Target {
  const announced = workflowRunEvent.safeParse(context.payload).data?.workflow_run;
  const known = [announced && { runId: announced.id, attempt: announced.run_attempt, isOwn: false }, ownRun()];
  const target = known.find((run) => run && (runId === undefined || run.runId === runId));
  if (target) return target;
  if (runId === undefined) throw new InputError('there is no run to triage: give run-id or log-files');
  return { runId, attempt: undefined, isOwn: false };
}

export function servicesFor(inputs: Inputs): Services {
  const { token, botLogin: login, logHosts, configPath, dryRun } = inputs;
  const octokit = getOctokit(token, { userAgent: 'kops-triage', ...PROXY_FOR_EACH_HOST });
  const { owner, repo } = context.repo;
  const store = new SourceStore({ onFailure: (reason) => printToLog(`Note: ${reason}`) });
  const tracerFor = (repository: string) => githubTracer(octokit, { store, repository, triaged: `${owner}/${repo}` });
  return connect(octokit, { owner, repo }, { login, logHosts, configPath, dryRun, tracerFor });
}

/** A step is not told its job's id, but a runner has one job at a time. */
export function ownJobAmong(jobs: readonly Job[]): Job | undefined {
  const unfinished = jobs.filter(({ conclusion }) => conclusion === null);
  const onThisRunner = unfinished.filter(({ runnerName }) => runnerName === process.env.RUNNER_NAME);
  return [onThisRunner, unfinished].find((candidates) => candidates.length === 1)?.[0];
}

export const defaultSettings = (): Settings => compileSettings(DEFAULT_CONFIG, []);

/** Null where they cannot be read. A log can be diagnosed without them, but they may be what forbids a comment. */
export async function readSettings(services: Services, result: ActionResult): Promise<Settings | null> {
  const consequence = 'The configuration could not be read, so the defaults were used and nothing was posted.';
  const settings = await result.attempt(consequence, () => loadSettings(services));
  result.warnings.push(...(settings?.problems ?? []));
  return settings;
}
