import type { Catalog } from '../../catalog/catalog.js';
import { diagnoseIncident } from '../../diagnose/incident.js';
import type { LinkedLog } from '../../diagnose/issue/linked.js';
import { archiveFormatOfName } from '../../incident/format.js';
import { streamSource } from '../../incident/local.js';
import { gapAt } from '../../incident/source.js';
import { redact } from '../../redact/redact.js';
import { InputError } from '../../report/input-error.js';
import type { Note } from '../../report/note.js';
import type { LinkedLogGateway } from '../services.js';

const MAX_LINKS = 3;
/** Anyone can attach an archive, so it gets less time than a run's own artifacts. */
const LIMITS = { seconds: 60 };

interface LinkedLogs {
  logs: LinkedLog[];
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
    const name = new URL(link).pathname.split('/').at(-1) ?? '';
    try {
      const source = streamSource(gateway.open(link), name);
      result.logs.push({ url, diagnosis: await diagnoseIncident(source, catalog, { name, limits: LIMITS }) });
    } catch (error) {
      const isBinary = error instanceof InputError && archiveFormatOfName(name) === null;
      const reason = isBinary ? 'it is not a text file' : gapAt(name, error).reason;
      result.unread.push({ type: 'unread-link', url, reason });
    }
  }
  return result;
}
