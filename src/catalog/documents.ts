import { InputError } from '../report/input-error.js';
import { isObject, parseJson, withQuotesAsTyped } from '../text/typed-data.js';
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
  const whole = attempt(() => parseJson(text, name));
  if (Array.isArray(whole)) return whole.map((value, index) => jsonEntry(value, `${name}: record ${index + 1}`));
  if (!(whole instanceof InputError)) return [jsonEntry(whole, name)];

  const lines = withQuotesAsTyped(text)
    .split('\n')
    .flatMap((line, index) => {
      const place = `${name}:${index + 1}`;
      return line.trim() === '' ? [] : attempt(() => jsonEntry(parseJson(line, place), place));
    });
  const startsWithRecord = lines.slice(0, 2).some((line) => 'value' in line && isObject(line.value));
  if (!startsWithRecord && lines.length > 0) throw whole;
  return lines;
}

function jsonEntry(value: unknown, place: string): RawEntry {
  const unwrapped = isObject(value) && isObject(value.record) ? value.record : value;
  return { value: unwrapped, syntax: 'json', placeOf: () => place };
}

/** A mistake in the input is given back, so that it costs only its own entry. */
export function attempt<T>(action: () => T): T | InputError {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
