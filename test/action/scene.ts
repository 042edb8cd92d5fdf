import { runAction, runEvent, type ActionStep, type Run } from '../../stand-in/index.js';
import { bundlePath } from '../support/bundles.js';
import { github, repository } from '../triage/runs/scene.js';

export { commentOn, github, logsRead, PASSING, repository } from '../triage/runs/scene.js';

/** Starts the built Action. Afterwards `github.requests` holds its calls alone. */
export async function act(step: ActionStep) {
  github.clearRequests();
  const result = await runAction(bundlePath('action.js'), github, repository, step);
  return { ...result, report: result.report === null ? null : JSON.parse(result.report) };
}

export function afterRun(run: Run, inputs: ActionStep['inputs'] = {}) {
  return act({ event: runEvent(repository, run), inputs });
}
