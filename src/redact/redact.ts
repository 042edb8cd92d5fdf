import { privateKeyLines } from './private-keys.js';
import { RULES, type Rule } from './rules.js';
import { joined, masked, type Secret } from './secret.js';

declare const REDACTED: unique symbol;

/** Text that holds no credential. Only this file makes one. */
export type SafeText = string & { readonly [REDACTED]: true };

/** The same shape, with `SafeText` in place of every free text. */
export type Redacted<Data> = Data extends string
  ? string extends Data
    ? SafeText
    : Data
  : Data extends number | boolean | null | undefined
    ? Data
    : { [Key in keyof Data]: Redacted<Data[Key]> };

/** The text with each credential replaced. It keeps its number of lines. */
export function redact(text: string): SafeText {
  return masked(text, secretsIn(text)) as SafeText;
}

/** Plain data with every text in it redacted, so that a field which is added later cannot be forgotten. */
export function redactAll<Data>(data: Data): Redacted<Data> {
  return walk(data) as Redacted<Data>;
}

function walk(value: unknown): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return value.map(walk);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, walk(field)]));
}

export function secretsIn(text: string): Secret[] {
  const lowerCase = text.toLowerCase();
  const rules = RULES.filter(({ hints }) => hints.some((hint) => lowerCase.includes(hint)));
  return joined([...privateKeyLines(text), ...rules.flatMap((rule) => matchesOf(rule, text))]);
}

function matchesOf({ kind, pattern, accepts }: Rule, text: string): Secret[] {
  const secrets: Secret[] = [];
  // Not matchAll, which copies the pattern: this runs for every record that is quoted.
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const value = match[1] ?? match[0];
    const end = match.index + match[0].length;
    if (!accepts || accepts(value)) secrets.push({ kind, start: end - value.length, end });
  }
  return secrets;
}
