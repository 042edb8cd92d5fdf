import type * as z from 'zod';
import { optionPaths } from './json-schema.js';

export interface Problem {
  path: PropertyKey[];
  message: string;
}

const EXPECTED: Partial<Record<string, string>> = {
  boolean: 'true or false',
  string: 'text',
  array: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
};

/** One of zod's complaints, in the words of someone who is editing a YAML file. */
export function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(issue.path, key));
  const subject = issue.path.length > 0 ? nameOf(issue.path) : 'the file';
  return [{ path: issue.path, message: `${subject} ${requirementOf(issue)}, not ${describe(issue.input)}` }];
}

function unknownKey(parent: PropertyKey[], key: string): Problem {
  const prefix = parent.length > 0 ? `${nameOf(parent)}.` : '';
  const siblings = optionPaths().filter((path) => path.startsWith(prefix) && !path.includes('.', prefix.length));
  const known = siblings.map((path) => path.slice(prefix.length)).join(', ');
  return { path: [...parent, key], message: `unknown key ${describe(prefix + key)} (known here: ${known})` };
}

function requirementOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${issue.values.map(String).join(' or ')}`;
    case 'too_small':
      return 'must hold some text';
    case 'too_big':
      return `must have at most ${String(issue.maximum)} ${issue.origin === 'string' ? 'characters' : 'items'}`;
    default:
      return issue.message;
  }
}

function nameOf(path: PropertyKey[]): string {
  const keys = path.filter((key) => typeof key === 'string').map((key) => JSON.stringify(key).slice(1, -1));
  return (typeof path.at(-1) === 'number' ? 'an item of ' : '') + keys.join('.');
}

function describe(value: unknown): string {
  if (value === null || value === undefined) return 'blank';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a mapping';
  return JSON.stringify(typeof value === 'string' && value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
