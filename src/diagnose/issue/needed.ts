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
import { type Detail, DETAILS } from '../../report/vocabulary.js';
import { type Audience, settlesCause } from '../advice.js';
import { isFromMachine, type Sighting } from './sighting.js';

const FAILED_TASK = /\berror running task/;

interface NeedsBasis {
  account: Account;
  audience: Audience;
  somethingFailed: boolean;
  /** No error is shown, or it is only named. */
  lacksError: boolean;
  /** False for what is given, withheld or made up for. */
  lacks: (detail: Detail) => boolean;
}

/** What a maintainer would want to know, whether it is given or not. A blank section is no reason to ask. */
export function neededDetails(lead: Sighting | undefined, basis: NeedsBasis): Detail[] {
  const { account, lacksError, lacks } = basis;
  const material = lead ? neededForError(lead, basis) : neededWithoutError(basis);
  // The manifest would show where it runs, but that takes a few words to say, and the manifest may never come.
  const isOpen = material.includes('manifest');
  const isUnplaced = !lead && lacks('kops-version') && lacks('cloud');
  const more = holding([
    ['kubernetes-version', isOpen && lacks('manifest') && (isUnplaced || tellsOfUpgrade(account))],
    ['cloud', isOpen],
    ['logs', lead !== undefined && lacksError],
  ]);
  return ['kops-version', ...material, ...more];
}

/** The entry says what its failure needs; without one, the sort of error does. */
function neededForError(lead: Sighting, { account, audience }: NeedsBasis): Detail[] {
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

/** With no error to go by, a maintainer needs something to read. */
function neededWithoutError({ account, somethingFailed, lacks }: NeedsBasis): Detail[] {
  const isBlank = hasFewWords(account.lines) && !namesPartOfCluster(account) && !hasImage(account);
  // A screenshot may hold an error that settles the matter, so its text comes first.
  const manifest = (hasImage(account) ? namesPartOfCluster : concernsCluster)(account);
  if (isBlank) return DETAILS.filter((detail) => detail !== 'manifest' || manifest);
  const showsNothing = manifest && lacks('manifest') && !pointsAtValue(account) && !tellsOfSilence(account);
  const logs = somethingFailed || showsNothing || leavesTrace(account);
  return holding([
    ['commands', logs && lacks('logs')],
    ['logs', logs],
    ['manifest', manifest],
  ]);
}

function holding(needs: [Detail, boolean][]): Detail[] {
  return needs.filter(([, isNeeded]) => isNeeded).map(([detail]) => detail);
}
