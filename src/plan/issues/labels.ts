import type { Config } from '../../config/schema.js';
import { describeLabel, KNOWN_LABELS, renamed } from '../../render/labels.js';
import type { Change } from '../change.js';
import { type LabelEvent, sameName } from '../github-state.js';
import type { Situation } from './situation.js';

const MAX_LABELS_ON_ISSUE = 100;

/** What makes the issue carry `wanted`, wherever no person has decided otherwise. */
export function planLabels(
  situation: Situation,
  wanted: readonly string[],
  repositoryLabels: readonly string[],
  config: Config,
): Change[] {
  const { number, labels: present } = situation.issue;
  const kindIsSettled = present.some((label) => isKind(label, config) && !isOurs(label, situation, config));
  const due = wanted.filter((label) => !(kindIsSettled && isKind(label, config)));
  const stale = present.filter((label) => isOurs(label, situation, config) && !includes(due, label));
  const added = due
    .filter((label) => !includes(present, label) && !wasRemovedByPerson(label, situation))
    // Adding a label that the repository lacks would create it.
    .filter((label) => originalName(label, config) && (config.labels.create || includes(repositoryLabels, label)))
    .slice(0, MAX_LABELS_ON_ISSUE - present.length + stale.length);
  const changes: Change[] = [
    ...stale.map((label) => ({ type: 'remove-label' as const, number, label })),
    ...added.filter((label) => !includes(repositoryLabels, label)).map((label) => planCreation(label, config)),
  ];
  return added.length > 0 ? [...changes, { type: 'add-labels', number, labels: added }] : changes;
}

/** In their Kubernetes names. Our own are no evidence, or a first guess would confirm itself for ever. */
export function labelsByOthers(situation: Situation, config: Config): string[] {
  const labels = situation.issue.labels.filter((label) => !isOurs(label, situation, config));
  return labels.map((label) => originalName(label, config) ?? label);
}

export function hasLabelledBefore({ events, self }: Situation, config: Config): boolean {
  return events.some(({ actor, label }) => sameName(actor, self) && originalName(label, config));
}

/** Every workflow writes under one login, so a label that we never give is not ours, whoever added it. */
function isOurs(label: string, situation: Situation, config: Config): boolean {
  const event = findLastEvent(label, situation);
  return event?.added === true && sameName(event.actor, situation.self) && originalName(label, config) !== undefined;
}

function wasRemovedByPerson(label: string, situation: Situation): boolean {
  const event = findLastEvent(label, situation);
  return event?.added === false && !sameName(event.actor, situation.self);
}

function findLastEvent(label: string, { events }: Situation): LabelEvent | undefined {
  return events.findLast((event) => sameName(event.label, label));
}

function isKind(label: string, config: Config): boolean {
  return (originalName(label, config) ?? label).toLowerCase().startsWith('kind/');
}

/** The Kubernetes name of a label that we give, or gave before it was renamed. */
function originalName(label: string, config: Config): string | undefined {
  return KNOWN_LABELS.find((known) => sameName(renamed(known, config), label) || sameName(known, label));
}

function planCreation(name: string, config: Config): Change {
  return { type: 'create-label', name, ...describeLabel(originalName(name, config) ?? name) };
}

function includes(labels: readonly string[], label: string): boolean {
  return labels.some((other) => sameName(other, label));
}
