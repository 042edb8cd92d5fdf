import type { Account } from '../../issue/account.js';
import { hasImage } from '../../issue/answers.js';
import { pointsAtValue } from '../../issue/insight.js';
import { hasFewWords } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import {
  concernsCluster,
  isClusterDown,
  leavesTrace,
  namesPartOfCluster,
  tellsOfSilence,
  tellsOfUpgrade,
} from '../../issue/trouble.js';
import type { Detail } from '../../report/vocabulary.js';
import { type Audience, settlesCause } from '../advice.js';
import { isFromMachine, type Sighting } from './sighting.js';

const FAILED_TASK = /\berror running task/;

/** What the report shows besides its words. */
interface Shown {
  somethingFailed: boolean;
  /** False for what is given, withheld or made up for. */
  lacks: (detail: Detail) => boolean;
}

/** A blank section is no reason to ask. The lead's entry says what its failure needs; without one, its sort does. */
export function neededForError(lead: Sighting, account: Account, audience: Audience): Detail[] {
  const onMachine = isFromMachine(lead);
  const entry = lead.match?.entry;
  if (entry && settlesCause(entry, audience)) return [];
  // A symptom or a stock message leaves the cause as open as an unknown error does.
  const leavesCauseOpen = entry
    ? (entry.role === 'symptom' || entry.generic) && (onMachine || isClusterDown(account))
    : onMachine || FAILED_TASK.test(lead.text) || namesPartOfCluster(account);
  const needed: Detail[] = [...(leavesCauseOpen ? (['manifest'] as const) : []), ...(entry?.needs ?? [])];
  // Nobody typed a command for what a machine logs, while a bare error from the CLI leaves open what was run.
  if (onMachine) return needed.filter((detail) => detail !== 'commands');
  return hasFewWords(account.lines.filter(isProse)) && !needed.includes('manifest') ? [...needed, 'commands'] : needed;
}

/** With no error to go by, a maintainer needs something to read, and to know where it happens. */
export function neededWithoutError(account: Account, { somethingFailed, lacks }: Shown): Detail[] {
  const isRunning = namesPartOfCluster(account);
  const isBlank = hasFewWords(account.lines) && !isRunning && !hasImage(account);
  // A screenshot may hold an error that settles the matter, so its text comes first.
  const manifest = hasImage(account) ? isRunning : concernsCluster(account);
  const lacksManifest = manifest && lacks('manifest');
  const showsNothing = lacksManifest && !pointsAtValue(account) && !tellsOfSilence(account);
  const logs = isBlank || somethingFailed || showsNothing || leavesTrace(account);
  const isUnplaced = lacks('kops-version') && lacks('cloud');
  const needs: [Detail, boolean][] = [
    ['kubernetes-version', isBlank || (lacksManifest && (isUnplaced || tellsOfUpgrade(account)))],
    ['cloud', isBlank],
    ['commands', isBlank || (logs && lacks('logs'))],
    ['logs', logs],
    ['manifest', manifest],
  ];
  return needs.filter(([, isNeeded]) => isNeeded).map(([detail]) => detail);
}
