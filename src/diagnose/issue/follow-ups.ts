import type { EntryMatch } from '../../catalog/catalog.js';
import { fillIn } from '../../catalog/placeholders.js';
import type { Account } from '../../issue/account.js';
import { textOf } from '../../issue/line.js';
import type { LinkedLog } from './linked.js';

/** The entry's own questions, but for those whose answer is already in the issue or in a log that it links to. */
export function followUpsOf(
  { entry, captures }: EntryMatch,
  {
    account,
    linkedLogs,
    clusterName,
  }: { account: Account; linkedLogs: readonly LinkedLog[]; clusterName: string | null },
): string[] {
  const text = [textOf(account.lines), ...linkedLogs.flatMap(glimpsesOf)].join('\n').toLowerCase();
  return entry.ask
    .filter(({ unlessPresent }) => !unlessPresent.some((sign) => text.includes(sign.toLowerCase())))
    .map((question) => fillIn(question.text, { cluster: clusterName, ...captures }));
}

/** All that is kept of a linked log's text: its errors, and a sample of what each program wrote to it. */
function glimpsesOf({ diagnosis: { findings, clues } }: LinkedLog): string[] {
  const records = clues.prefixes.map(
    ({ program, file, line, message }) => `${program ?? ''}[]: ${file}:${line}] ${message}`,
  );
  return [...findings.map(({ evidence }) => evidence.text), ...records];
}
