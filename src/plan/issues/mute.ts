import type { Change } from '../change.js';
import { ourComments } from '../comment.js';
import { sameName, type LabelEvent } from '../github-state.js';
import type { Command } from './commands.js';
import { commentSlot, type Situation } from './situation.js';

/** The label is the state; the commands only move it. It cannot be renamed, so no configuration can unmute. */
export const MUTED_LABEL = {
  name: 'kops-triage/muted',
  color: 'ededed',
  description: 'kops-triage leaves this issue alone.',
};

export function isMuted(situation: Situation, { commentDeleted = false }: { commentDeleted?: boolean }): boolean {
  if (commentDeleted && !wasBroughtBack(situation)) return true;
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

/** Then word of a deletion is a repeat of one that was obeyed and since undone. */
function wasBroughtBack(situation: Situation): boolean {
  return lastMove(situation)?.added === false && ourComments(commentSlot(situation)).length > 0;
}

function lastMove({ events }: Situation): LabelEvent | undefined {
  return events.findLast(({ label }) => sameName(label, MUTED_LABEL.name));
}

function hasMutedLabel({ issue }: Situation): boolean {
  return issue.labels.some((label) => sameName(label, MUTED_LABEL.name));
}

/** The last `mute` or `unmute`, unless the label has moved since. Within one second, a person's move is the later. */
function pendingCommand(situation: Situation): Command | undefined {
  const { commands, self } = situation;
  const command = commands.findLast(({ verb }) => verb !== 'recheck');
  const move = lastMove(situation);
  if (!command || !move) return command;
  const isLater =
    command.createdAt === move.createdAt ? sameName(move.actor, self) : command.createdAt > move.createdAt;
  return isLater ? command : undefined;
}
