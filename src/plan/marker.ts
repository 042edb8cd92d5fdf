import type * as z from 'zod';
import { redactAll, type SafeText } from '../redact/redact.js';
import { jsonOrNull } from '../text/typed-data.js';

/** What a marked text is: the comment on an issue, the reply that points to it, the comment on a pull request, or a tracking issue's body. */
export type MarkerKind = 'issue' | 'pointer' | 'runs' | 'tracking';

const VERSIONS: Record<MarkerKind, number> = { issue: 1, pointer: 1, runs: 2, tracking: 2 };

/** `<!-- kops-triage:issue:v1 eyJoYXNoIjoi... -->`, as the whole first line. Base64 cannot end the HTML comment. */
const MARKER = /^<!-- kops-triage:([a-z]+):v(\d+) ([A-Za-z\d+/=]*) -->(?:\r?\n|$)/;

const MAX_BODY_LENGTH = 65_535;
const CUT_NOTICE = '\n\n(Cut to fit.)';

/** The text under a hidden line that holds `data`, within GitHub's size limit. */
export function withMarker(kind: MarkerKind, data: unknown, text: SafeText): string {
  const payload = Buffer.from(JSON.stringify(redactAll(data))).toString('base64');
  const body = `<!-- kops-triage:${kind}:v${VERSIONS[kind]} ${payload} -->\n${text}`;
  if (body.length <= MAX_BODY_LENGTH) return body;
  // Only between lines: half of a code span would let the user's text in it come alive.
  return body.slice(0, body.lastIndexOf('\n', MAX_BODY_LENGTH - CUT_NOTICE.length)) + CUT_NOTICE;
}

/** True for any version, so that an upgrade or a rollback never leads to a second comment. */
export function hasMarker(kind: MarkerKind, body: string): boolean {
  return MARKER.exec(body)?.[1] === kind;
}

/** Null where there is no marker of this kind and version, or it is damaged. The caller then works the data out anew. */
export function readMarker<Data>(
  kind: MarkerKind,
  body: string,
  schema: z.ZodType<Data>,
  version = VERSIONS[kind],
): Data | null {
  return Number(MARKER.exec(body)?.[2]) === version ? readMarkerOfAnyVersion(kind, body, schema) : null;
}

/** Only for a field that every version keeps. */
export function readMarkerOfAnyVersion<Data>(kind: MarkerKind, body: string, schema: z.ZodType<Data>): Data | null {
  const [, foundKind, , payload = ''] = MARKER.exec(body) ?? [];
  if (foundKind !== kind) return null;
  return schema.safeParse(jsonOrNull(Buffer.from(payload, 'base64').toString())).data ?? null;
}

/** The part of a body that people see. */
export function withoutMarker(body: string): string {
  return body.replace(MARKER, '');
}
