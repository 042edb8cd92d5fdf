import { diagnoseLog } from '../../analyze/log.js';
import type { Catalog } from '../../catalog/catalog.js';
import { redact } from '../../redact/redact.js';
import { InputError, messageOf } from '../../report/input-error.js';
import type { Note } from '../../report/note.js';
import type { Diagnosis } from '../../report/report.js';
import type { LinkedLogGateway } from '../services.js';

const MAX_LINKS = 3;

export interface LinkedLogs {
  logs: { url: string; diagnosis: Diagnosis }[];
  unread: Note[];
}

/** The last links count, since a reporter who was asked for a log gives it in a later comment. */
export async function readLinkedLogs(
  gateway: LinkedLogGateway,
  texts: string[],
  catalog: Catalog,
): Promise<LinkedLogs> {
  const links = [...new Set(texts.flatMap((text) => gateway.linksIn(text)))];
  const passedOver = links.slice(-2 * MAX_LINKS, -MAX_LINKS);
  const reason = `only the last ${MAX_LINKS} links are read`;
  const result: LinkedLogs = {
    logs: [],
    unread: passedOver.map((link) => ({ type: 'unread-link', url: redact(link), reason })),
  };
  for (const link of links.slice(-MAX_LINKS)) {
    const url = redact(link);
    try {
      result.logs.push({ url, diagnosis: await diagnoseLog(gateway.open(link), catalog, { name: url }) });
    } catch (error) {
      const reason = error instanceof InputError ? 'it is not a text file' : messageOf(error);
      result.unread.push({ type: 'unread-link', url, reason });
    }
  }
  return result;
}
