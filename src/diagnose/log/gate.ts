import type { Step } from '../../logs/digest.js';
import { failureAmong, isSpecific } from './failure.js';
import { isLive, type Suspect } from './suspect.js';
import { outputAmong } from './tail.js';

/** `if [ "failure" != "success" ]; then`, with an earlier step's outcome already expanded; or a script that starts with its `exit 1`. */
const GATE_SCRIPT = /["' ]failure["' ]|\bexit 1\b|^echo .*fail/i;

/** A step that prints next to nothing, and only turns an earlier step's outcome into the job's. */
export function isGate(step: Step, own: Suspect[]): boolean {
  const output = outputAmong(step.failure?.context.before ?? [], step);
  return (
    step.kind === 'script' && output.length <= 1 && !own.some(({ entry }) => entry) && GATE_SCRIPT.test(step.title)
  );
}

export function errorBehindGate(suspects: Suspect[], gate: Step): Suspect | undefined {
  const earlier = suspects.filter(
    (suspect) => suspect.phase.step.line < gate.line && suspect.phase.activity !== 'clean-up' && isLive(suspect),
  );
  const step = earlier.findLast(isSpecific)?.phase.step;
  return failureAmong(earlier.filter(({ phase }) => phase.step === step));
}
