import type { Change } from '../change.js';
import { sameName } from '../github-state.js';
import type { Command } from './commands.js';
import type { Situation } from './situation.js';

/** The label is the state; the commands only move it. It cannot be renamed, so no configuration can unmute. */
export const MUTED_LABEL = {
  name: 'kops-triage/muted',
  color: 'ededed',
  description: 'kops-triage leaves this issue alone.',
};

export function isMuted(situation: Situation): boolean {
  const command = pendingCommand(situation);
  return command ? command.verb === 'mute' : hasMutedLabel(situation);
}

export function planMutedLabel(situation: Situation, muted: boolean, repositoryLabels: readonly string[]): Change[] {
  const { number } = situation.issue;
  const { name } = MUTED_LABEL;
  if (muted === hasMutedLabel(situation)) return [];
  if (!muted) return [{ type: 'remove-label', number, label: name }];
  const exists = repositoryLabels.some((label) => sameName(label, name));
  const creation: Change[] = exists ? [] : [{ type: 'create-label', ...MUTED_LABEL }];
  return [...creation, { type: 'add-labels', number, labels: [name] }];
}

function hasMutedLabel({ issue }: Situation): boolean {
  return issue.labels.some((label) => sameName(label, MUTED_LABEL.name));
}

/** The last `mute` or `unmute`, unless the label has moved since. Within one second, a person's move is the later. */
function pendingCommand({ commands, events, self }: Situation): Command | undefined {
  const command = commands.findLast(({ verb }) => verb !== 'recheck');
  const move = events.findLast(({ label }) => sameName(label, MUTED_LABEL.name));
  if (!command || !move) return command;
  const isLater =
    command.createdAt === move.createdAt ? sameName(move.actor, self) : command.createdAt > move.createdAt;
  return isLater ? command : undefined;
}
