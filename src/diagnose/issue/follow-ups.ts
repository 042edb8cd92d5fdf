import type { EntryMatch } from '../../catalog/catalog.js';
import { fillIn } from '../../catalog/placeholders.js';
import type { Account } from '../../issue/account.js';
import { joinLines } from '../../issue/line.js';
import { cannotLogIn } from '../../issue/withheld.js';
import { redact } from '../../redact/redact.js';
import type { LinkedLog } from './linked.js';

export interface FollowUpBasis {
  account: Account;
  clusterName: string | null;
  linkedLogs: readonly LinkedLog[];
}

/** A question that takes a login to answer: `sudo journalctl -u kubelet` */
const ON_A_MACHINE = /journalctl|\/var\/log|\bsudo /;

/** The entry's own questions, but for those whose answer is in the issue, in a linked log, or out of reach. */
export function openFollowUps(
  { entry, captures }: EntryMatch,
  record: string,
  { account, linkedLogs, clusterName }: FollowUpBasis,
): string[] {
  const text = [joinLines(account.lines), ...linkedLogs.flatMap(keptText)].join('\n').toLowerCase();
  // A value may show as a secret only beside its name, and only once Markdown's escapes are undone.
  const clean = redact(record);
  const values = Object.fromEntries(Object.entries(captures).filter(([, value]) => clean.includes(value)));
  return entry.ask
    .filter(({ unlessPresent }) => !unlessPresent.some((sign) => text.includes(sign.toLowerCase())))
    .map((question) => fillIn(question.text, { cluster: clusterName, ...values }))
    .filter((question) => !(ON_A_MACHINE.test(question) && cannotLogIn(account)));
}

/** All that is kept of a linked log's text: its errors, and a sample of what each program wrote to it. */
function keptText({ diagnosis: { findings, clues } }: LinkedLog): string[] {
  const records = clues.prefixes.map(
    ({ program, file, line, message }) => `${program ?? ''}[]: ${file}:${line}] ${message}`,
  );
  return [...findings.map(({ evidence }) => evidence.text), ...records];
}
