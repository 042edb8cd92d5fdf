import type { Account } from '../../issue/account.js';
import { onlyCreated, onlyRan } from '../../issue/commands.js';
import { hasTracedFault, namesSetting, showsSettings } from '../../issue/insight.js';
import { describesFailure } from '../../issue/kind.js';
import type { Purpose } from '../../issue/purpose.js';
import { isClusterDown, tellsOfMessage } from '../../issue/trouble.js';
import type { Facts } from '../../report/report.js';
import { type Detail, DETAILS } from '../../report/vocabulary.js';
import { isFromMachine, type Sighting } from './sighting.js';

const CONFIGURATION: Detail[] = ['cloud', 'manifest'];
const MATERIAL: Detail[] = [...CONFIGURATION, 'commands', 'logs'];
/** The shell's complaint about the program's file, which then cannot print its version either. */
const KOPS_CANNOT_RUN = /\bkops: (?:line \d|cannot execute|exec format|command not found|permission denied)/i;

/** What the report makes up for in another way. A cluster that is down may be so for any line of its manifest. */
export function dispensableDetails(
  lead: Sighting | undefined,
  purpose: Purpose,
  { account, facts }: { account: Account; facts: Facts },
): readonly Detail[] {
  if (lead && KOPS_CANNOT_RUN.test(lead.text)) return DETAILS;
  const isUnexplained = lead?.match?.entry.role !== 'cause';
  if (isUnexplained && isClusterDown(account)) return [];
  if (purpose === 'proposal') return MATERIAL;
  if (lead && showsTrigger(lead, account)) return CONFIGURATION;
  if (isUnexplained && lead && (lead.match || isFromMachine(lead))) return [];

  const hidesMessage = !lead && tellsOfMessage(account);
  // Whoever gives their version with a failure has met it themselves, however generally they put it.
  const showsFailure = lead !== undefined || (facts.kopsVersion !== null && describesFailure(account, 'bug'));
  if (!hidesMessage && (hasTracedFault(account) || (purpose === 'note' && !showsFailure))) return MATERIAL;
  const isSpecKnown = showsSettings(account) || (!account.usesKopsTemplate && onlyCreated(account));
  if (isSpecKnown || onlyRan(account, 'export', 'get')) return CONFIGURATION;
  // No setting bears on a deletion, but each cloud has its own way.
  return onlyRan(account, 'delete', 'export', 'get') ? ['manifest'] : [];
}

/** An error that is no mere symptom may come with the setting, or the flags of `kops create cluster`, that bring it on. */
function showsTrigger({ form, match }: Sighting, account: Account): boolean {
  const isShown = namesSetting(account) || showsSettings(account) || onlyCreated(account);
  return isShown && form !== 'mention' && match?.entry.role !== 'symptom';
}
