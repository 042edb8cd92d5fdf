import { type ErrorKind, NOT_AN_ERROR, SHAPES } from './error-shapes.js';
import { partsOfRecord } from './record.js';

export interface ErrorLine {
  kind: ErrorKind;
  /** 0 says nothing, 1 is weak, 2 is an error, 3 is a specific one. */
  strength: number;
}

const STRENGTH: Record<ErrorKind, number> = {
  diagnostic: 3,
  test: 3,
  task: 3,
  exception: 3,
  stated: 3,
  timeout: 2,
  relayed: 2,
  logged: 2,
  summary: 1,
  exit: 0,
};

const MAX_EXAMINED = 1000;

/** What wraps a tool's own line: `##[error]`, BuildKit's `#72 0.149 `, Terraform's `│ `, Turborepo's `web:test: `, a time. */
const WRAPPING =
  /^(?:##\[error\]|#\d+ |\d+\.\d+ |[│╷] |➤ YN\d{4}: |\[info\] (?=- )|[@\w/.-]{1,80}:[a-z][\w:-]{0,40}: |[\w.-]{1,60}-\d+ +\| |\[?\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]{8,18}Z?\]? |\[\d\d:\d\d:\d\d\] |\s+)+/;

/** Null for a line that reports no error. */
export function classifyLine(text: string): ErrorLine | null {
  const kind = kindOf(text.slice(0, MAX_EXAMINED));
  return kind && { kind, strength: STRENGTH[kind] };
}

function kindOf(text: string): ErrorKind | null {
  const { level, message } = partsOfRecord(text);
  const own = message.replace(WRAPPING, '').trimEnd();
  if (level === null && NOT_AN_ERROR.test(own)) return null;
  const kind = SHAPES.find(([, shape]) => shape.test(own))?.[0] ?? null;
  if (level !== null) return klogKind(level, kind);
  const annotated = message.startsWith('##[error]');
  return annotated && (kind === null || kind === 'logged') ? 'stated' : kind;
}

/** A program exits after a line at level F, and goes on after any other, however that line is worded. */
function klogKind(level: string, kind: ErrorKind | null): ErrorKind | null {
  if (level === 'F') return kind === 'relayed' ? kind : 'stated';
  if (kind === null) return level === 'E' ? 'logged' : null;
  return STRENGTH[kind] > STRENGTH.logged ? 'logged' : kind;
}
