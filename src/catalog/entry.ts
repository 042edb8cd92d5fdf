import { chooseAnchor } from '../match/format.js';
import { MIN_LITERAL_BYTES } from '../match/gram-index.js';
import type { Pattern } from '../match/matcher.js';
import { compileRegex, formatOfRegex } from '../match/regex.js';
import type { Link } from '../report/finding.js';
import { messageOf } from '../report/input-error.js';
import { normalizeText } from '../text/normalize.js';
import type { EntryFields } from './schema.js';

export interface Message {
  /** A Go format string, unless `regex` is given. */
  text: string;
  /** Compiled while parsing, which proves that it can be. */
  regex?: Pattern;
  /** The names of the holes, from left to right. */
  captures: string[];
}

type MessageFields = 'errorMessage' | 'messagePattern' | 'otherMessages' | 'captures';

/** One error in the catalog, with defaults filled in. */
export interface Entry extends Omit<EntryFields, MessageFields | 'formatVersion' | 'area'> {
  /** The file and line that it was read from. */
  origin: string;
  title: string;
  messages: Message[];
  area: CatalogArea | null;
  links: Link[];
}

export type CatalogArea = NonNullable<EntryFields['area']>;
export type Scope = Pick<Entry, 'clouds' | 'products' | 'versions' | 'when'>;
export type Conditions = NonNullable<Entry['when']>;
export type Step = Entry['solutions'][number];
export type LikelyCause = Entry['commonSituations'][number];
export type Printer = NonNullable<Step['printedBy']>[number];
export type Application = NonNullable<Step['applies']>;
export type Flake = NonNullable<Entry['flake']>;
export type Bug = NonNullable<Entry['bug']>;

/** A field that has the right shape but cannot be used. */
export class FieldError extends Error {
  constructor(
    readonly field: keyof EntryFields,
    message: string,
  ) {
    super(message);
  }
}

/** Turns the fields as written into an entry: one list of messages, and defaults for the rest. */
export function buildEntry(fields: EntryFields, origin: string): Entry {
  const { errorMessage, messagePattern, otherMessages, captures, formatVersion: _, ...rest } = fields;
  const main = mainMessage(errorMessage, messagePattern, captures);
  const others = otherMessages.map((other) =>
    formatMessage(other.message, other.captures ?? captures, 'otherMessages'),
  );
  return {
    ...rest,
    origin,
    title: fields.title ?? deriveTitle(main),
    messages: [main, ...others],
    area: fields.area ?? null,
    unless: fields.unless.map((text) => normalizeText(text).toLowerCase()),
    recoveredBy: fields.recoveredBy.map((format) => formatMessage(format, [], 'recoveredBy').text),
    ask: fields.ask.map(({ text, unlessPresent }) => ({ text, unlessPresent })),
    links: fields.links.map(({ url, title }) => ({ url, title: title ?? url.replace(/^https?:\/\//, '') })),
  };
}

function mainMessage(errorMessage: string | undefined, pattern: string | undefined, captures: string[]): Message {
  if (errorMessage !== undefined && (pattern === undefined || isSearchable(errorMessage))) {
    return formatMessage(errorMessage, captures, 'errorMessage');
  }
  if (pattern === undefined) throw new FieldError('errorMessage', 'this field or messagePattern is required');
  const format = formatOfRegex(pattern);
  if (format !== null) return formatMessage(format, captures, 'messagePattern');
  try {
    return { text: pattern, regex: compileRegex(pattern), captures };
  } catch (error) {
    throw new FieldError('messagePattern', `not usable as an RE2 expression: ${messageOf(error)}`);
  }
}

/** Records are single lines, so a message of several is known by its longest. */
function longestLine(format: string): string {
  const lines = normalizeText(format).split('\n');
  return lines.map((line) => line.trim()).reduce((longest, line) => (line.length > longest.length ? line : longest));
}

function isSearchable(format: string): boolean {
  return chooseAnchor(longestLine(format)) !== null;
}

function formatMessage(format: string, captures: string[], field: keyof EntryFields): Message {
  const text = longestLine(format);
  if (chooseAnchor(text) !== null) return { text, captures };
  throw new FieldError(field, `${JSON.stringify(format)} needs ${MIN_LITERAL_BYTES} literal characters in a row`);
}

/** `cannot find %q: %v` becomes "Cannot find …". */
function deriveTitle({ text, regex }: Message): string {
  if (regex) return `An error matches \`${text}\``;
  const words = text.replace(/(?::? %[-+#]?[a-z])+$/, '').replace(/%[-+#]?[a-z]/g, '…');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
