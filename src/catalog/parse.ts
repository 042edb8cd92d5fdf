import type * as z from 'zod';
import { compileFormat } from '../match/format.js';
import { InputError } from '../report/input-error.js';
import { isObject } from '../text/typed-data.js';
import { attempt, type RawEntry, readRawEntries } from './documents.js';
import { buildEntry, type Entry, FieldError } from './entry.js';
import { entrySchema } from './schema.js';

/** A line that holds an anchor is tried against every message with it. In all of kOps, at most 20 share one. */
const MAX_MESSAGES_PER_ANCHOR = 100;

const SHARED_WORDS = ['bug', 'deterministic', 'distinguishedBy', 'flake', 'infrastructure', 'when'] as const;

export interface ParsedEntries {
  entries: Entry[];
  /** One line for each entry that was left out, naming the file and the cause. */
  problems: string[];
}

/** The entries in a YAML, JSON or JSON Lines file. An invalid one does not take the others with it. */
export function parseEntries(text: string, fileName: string): ParsedEntries {
  const results = attempt(() => readRawEntries(text, fileName));
  const parsed = [results].flat().map((raw) => (raw instanceof InputError ? raw : attempt(() => parseEntry(raw))));
  if (parsed.length === 0) return { entries: [], problems: [`${fileName}: holds no entry`] };
  return {
    entries: parsed.filter((result): result is Entry => !(result instanceof InputError)),
    problems: parsed.filter((result) => result instanceof InputError).map(({ message }) => message),
  };
}

/** The entries of several files as one catalog, without those that would crowd an anchor. */
export function joinParsed(files: readonly ParsedEntries[]): ParsedEntries {
  const sharers = new Map<string, number>();
  const joined: ParsedEntries = { entries: [], problems: files.flatMap(({ problems }) => problems) };
  for (const entry of files.flatMap(({ entries }) => entries)) {
    const anchors = entry.messages
      .flatMap(({ regex, text }) => (regex ?? compileFormat(text)).anchors ?? [])
      .map((anchor) => anchor.toLowerCase());
    for (const anchor of anchors) sharers.set(anchor, (sharers.get(anchor) ?? 0) + 1);
    const crowded = anchors.find((anchor) => (sharers.get(anchor) ?? 0) > MAX_MESSAGES_PER_ANCHOR);
    if (crowded === undefined) joined.entries.push(entry);
    else joined.problems.push(`${entry.origin}: ${crowdingProblem(crowded)}`);
  }
  return joined;
}

function crowdingProblem(anchor: string): string {
  const cause = `more than the limit of ${MAX_MESSAGES_PER_ANCHOR} messages share their longest literal text`;
  return `${cause}, ${JSON.stringify(anchor)}; merge them, or make that text tell them apart`;
}

function parseEntry(raw: RawEntry): Entry {
  if (!isObject(raw.value)) throw new InputError(`${raw.placeOf([])}: expected an entry with fields such as slug`);
  const given = Object.entries(raw.value).filter(
    ([field, value]) => value !== null && value !== '' && (raw.syntax === 'yaml' || isOurField(field, value)),
  );
  const result = entrySchema.safeParse(Object.fromEntries(given), { error: plainWords });
  if (!result.success) throw new InputError(describe(result.error.issues, raw));
  try {
    return buildEntry(result.data, raw.placeOf([]));
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    throw new InputError(`${raw.placeOf([error.field])}: ${error.field}: ${error.message}`);
  }
}

/** An outside record may use a word such as `bug` or `when` in a sense of its own. */
function isOurField(field: string, value: unknown): boolean {
  const shared = SHARED_WORDS.find((word) => word === field);
  return shared ? entrySchema.shape[shared].safeParse(value).success : field in entrySchema.shape;
}

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === 'invalid_type' && issue.input === undefined ? 'this field is required' : undefined;
}

/** A misspelt field also shows as a missing one, so unknown fields are named first. */
function describe(issues: z.core.$ZodIssue[], raw: RawEntry): string {
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    const path = [...issue.path, ...issue.keys.slice(0, 1)];
    return `${raw.placeOf(path)}: ${path.join('.')}: unknown field`;
  }
  const causes = issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
  return `${raw.placeOf(issues[0]?.path ?? [])}: ${causes.join('; ')}`;
}
