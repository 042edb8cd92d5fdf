import { getInput, getMultilineInput } from '@actions/core';
import { parseLogHosts } from '../download/allow-list.js';
import { InputError } from '../report/input-error.js';
import { parseKopsVersion } from '../triage/manifests.js';

export interface Inputs {
  token: string;
  logFiles: string[];
  manifests: string[];
  kopsVersion: string | null;
  runId: number | undefined;
  configPath: string | undefined;
  trackingIssues: boolean | undefined;
  rerun: boolean | undefined;
  logHosts: string[] | undefined;
  botLogin: string | undefined;
  jobHasFailed: boolean;
  health: boolean;
  dryRun: boolean;
}

/** `20412345678`. */
const RUN_ID = /^[1-9]\d{0,14}$/;

export function readInputs(): Inputs {
  const inputs = {
    token: getInput('github-token'),
    logFiles: getMultilineInput('log-files').filter((line) => line !== ''),
    manifests: getMultilineInput('manifests').filter((line) => line !== ''),
    kopsVersion: parseKopsVersion(getInput('kops-version'), 'kops-version'),
    runId: runId('run-id'),
    configPath: getInput('config') || undefined,
    trackingIssues: flag('tracking-issues'),
    rerun: flag('rerun'),
    logHosts: parseLogHosts(getInput('log-hosts'), 'log-hosts'),
    botLogin: getInput('bot-login') || undefined,
    jobHasFailed: getInput('job-status') === 'failure',
    health: flag('health') ?? false,
    dryRun: flag('dry-run') ?? false,
  };
  if (inputs.logFiles.length > 0 && inputs.runId !== undefined) {
    throw new InputError('log-files and run-id each say what to diagnose; give only one of them');
  }
  if (inputs.health && (inputs.logFiles.length > 0 || inputs.runId !== undefined)) {
    throw new InputError('health reads the whole repository, so it takes neither log-files nor run-id');
  }
  if (inputs.manifests.length > 0 && (inputs.health || inputs.logFiles.length > 0 || inputs.runId !== undefined)) {
    throw new InputError('manifests needs a step of its own, without log-files, run-id or health');
  }
  if (inputs.logFiles.length === 0 && inputs.token === '') {
    throw new InputError('github-token is empty, and only log-files works without a token');
  }
  return inputs;
}

function flag(name: string): boolean | undefined {
  const value = getInput(name);
  if (value === '') return undefined;
  if (value.toLowerCase() === 'true') return true;
  if (value.toLowerCase() === 'false') return false;
  throw new InputError(`${name} must be true or false, not "${value}"`);
}

function runId(name: string): number | undefined {
  const value = getInput(name);
  if (value === '') return undefined;
  if (RUN_ID.test(value)) return Number(value);
  throw new InputError(`${name} must be the number in a run's address, not "${value}"`);
}
