import { installProxy, readProxySettings } from '../download/proxy.js';
import { InputError, messageOf } from '../report/input-error.js';
import { actOnFiles } from './files.js';
import { actOnHealth } from './health.js';
import { readInputs } from './inputs.js';
import { actOnIssue, isIssueEvent } from './issue.js';
import { actOnManifests } from './manifests.js';
import { showResult } from './present.js';
import { ActionResult } from './result.js';
import { actOnRun } from './run.js';
import { annotate, fail } from './runner.js';

async function act(): Promise<void> {
  const inputs = readInputs();
  if (inputs.health) return actOnHealth(inputs);
  if (inputs.manifests.length > 0) return actOnManifests(inputs);
  const result = new ActionResult();
  const hasFiles = inputs.logFiles.length > 0;
  const isIssue = !hasFiles && inputs.runId === undefined && isIssueEvent();
  if (isIssue) await actOnIssue(inputs, result);
  else if (hasFiles) await actOnFiles(inputs, result);
  else await actOnRun(inputs, result);
  await showResult(result, isIssue ? 'issue' : 'log', inputs.dryRun);
}

try {
  await installProxy(readProxySettings(process.env));
  await act();
} catch (error) {
  // A triage is an extra: only a mistake that the user can mend may fail their build.
  if (error instanceof InputError) fail(error.message);
  else annotate('warning', `The triage stopped on an unexpected error: ${messageOf(error)}`);
}
