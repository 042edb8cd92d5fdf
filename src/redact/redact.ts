import { secretsIn } from './search.js';
import { masked } from './secret.js';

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

/** Writes data out, as Markdown or JSON, once it is redacted. Redacting the result instead could cut into its syntax. */
export function writeRedacted<Data>(data: Data, write: (data: Redacted<Data>) => string): SafeText {
  return write(redactAll(data)) as SafeText;
}

/** Those of the texts that say something, with a blank line between them. */
export function joinParagraphs(texts: readonly (SafeText | null | undefined)[]): SafeText {
  return texts.flatMap((text) => text?.trimEnd() || []).join('\n\n') as SafeText;
}

function walk(value: unknown): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return value.map(walk);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, walk(field)]));
}

/** What whoever posted the text should rotate, such as "an AWS access key". Placeholders do not count. */
export function credentialKinds(text: string): string[] {
  return [...new Set(secretsIn(text).flatMap(({ kind }) => kind ?? []))];
}
