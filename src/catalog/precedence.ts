import type { Entry } from './entry.js';

/** An entry's match in a record. */
export interface Contender {
  entry: Entry;
  custom: boolean;
  specificity: number;
  start: number;
  end: number;
}

type Reason = (a: Contender, b: Contender) => boolean;

const overlap: Reason = (a, b) => a.start < b.end && b.start < a.end;

/** A record alone cannot meet an entry's conditions. */
const unconditional: Reason = (a, b) => !a.entry.when && b.entry.when !== undefined;
const usersOwnEntry: Reason = (a, b) => a.custom && !b.custom;
/** `error dumping node: dial tcp: connection refused` is as harmless as its beginning says. */
const harmlessWrapper: Reason = (a, b) => a.entry.role === 'harmless' && a.start <= b.start && !covers(b, a);
const failureOverNoise: Reason = (a, b) => a.entry.role !== 'harmless' && b.entry.role === 'harmless';
const explains: Reason = (a, b) => b.entry.symptomOf.includes(a.entry.slug);
const causeOverSymptom: Reason = (a, b) => a.entry.role === 'cause' && b.entry.role === 'symptom';
const particularOverGeneric: Reason = (a, b) => !a.entry.generic && b.entry.generic;
const saysMoreOfTheSameText: Reason = (a, b) => overlap(a, b) && a.specificity > b.specificity;
const innermost: Reason = (a, b) => a.start > b.start;

/** The first reason that holds for one of two matches, and not for the other, decides between them. */
const REASONS = [
  unconditional,
  usersOwnEntry,
  harmlessWrapper,
  failureOverNoise,
  explains,
  causeOverSymptom,
  particularOverGeneric,
  saysMoreOfTheSameText,
  innermost,
];

export function byPrecedence(a: Contender, b: Contender): number {
  for (const reason of REASONS) {
    const order = Number(reason(b, a)) - Number(reason(a, b));
    if (order !== 0) return order;
  }
  return 0;
}

function covers(a: Contender, b: Contender): boolean {
  return a.start <= b.start && a.end >= b.end && a.specificity > b.specificity;
}
