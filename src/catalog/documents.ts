import { InputError, messageOf } from '../report/input-error.js';
import { parseAsTyped } from '../text/typed-data.js';
import { parseYamlDocuments } from '../text/yaml.js';

/** What a file says of one entry, before it is checked. */
export interface RawEntry {
  value: unknown;
  /** Records from other tools have fields of their own, so JSON may hold unknown ones. */
  syntax: 'json' | 'yaml';
  /** The place of a field, for messages: `file.yaml:12`. */
  placeOf(path: readonly PropertyKey[]): string;
}

const JSON_FILE = /\.(json|jsonl|ndjson)(\.gz)?$/i;

/** The entries in one file. A line of JSON Lines that does not parse is a problem of its own, and spares the rest. */
export function readRawEntries(text: string, name: string): (RawEntry | InputError)[] {
  return JSON_FILE.test(name) ? jsonEntries(text, name) : yamlEntries(text, name);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function yamlEntries(text: string, name: string): RawEntry[] {
  return parseYamlDocuments(text, name).flatMap((document) => {
    const entryAt = (value: unknown, root: number[]): RawEntry => ({
      value,
      syntax: 'yaml',
      placeOf: (path) => `${name}:${document.lineOf([...root, ...path])}`,
    });
    const { value } = document;
    return Array.isArray(value) ? value.map((item, index) => entryAt(item, [index])) : [entryAt(value, [])];
  });
}

function jsonEntries(text: string, name: string): (RawEntry | InputError)[] {
  const whole = parseJson(text, name);
  if (Array.isArray(whole)) return whole.map((value, index) => jsonEntry(value, `${name}: record ${index + 1}`));
  if (!(whole instanceof InputError)) return [jsonEntry(whole, name)];

  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const place = `${name}:${index + 1}`;
    return /^[>\s]*$/.test(line) ? [] : [{ line, place }];
  });
  const startsWithRecord = lines.slice(0, 2).some(({ line, place }) => isWholeRecord(parseJson(line, place)));
  if (!startsWithRecord && lines.length > 0) throw whole;
  return lines.map(({ line, place }) => {
    const value = parseJson(line, place);
    return value instanceof InputError ? value : jsonEntry(value, place);
  });
}

function isWholeRecord(value: unknown): boolean {
  return isRecord(value) && !(value instanceof InputError);
}

function jsonEntry(value: unknown, place: string): RawEntry {
  const unwrapped = isRecord(value) && isRecord(value.record) ? value.record : value;
  return { value: unwrapped, syntax: 'json', placeOf: () => place };
}

function parseJson(text: string, place: string): unknown {
  try {
    return parseAsTyped(text, (clean): unknown => JSON.parse(clean));
  } catch (error) {
    return new InputError(`${place}: not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}
