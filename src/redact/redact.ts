import { privateKeyLines } from './private-keys.js';
import { RULES, type Rule } from './rules.js';
import { isPlaceholder, type Secret } from './secret.js';

const REDACTED = '[redacted]';

/** The text with each credential replaced. No secret spans a line break, so line numbers stay true. */
export function redact(text: string): string {
  let result = '';
  let position = 0;
  for (const { start, end } of secretsIn(text)) {
    result += text.slice(position, start) + REDACTED;
    position = end;
  }
  return result + text.slice(position);
}

/** What the author of the text should rotate, as phrases such as "an AWS access key". */
export function credentialKinds(text: string): string[] {
  const real = secretsIn(text).filter(({ start, end }) => !isPlaceholder(text.slice(start, end)));
  return [...new Set(real.flatMap(({ kind }) => kind ?? []))];
}

/** In order, with overlapping ones joined. */
function secretsIn(text: string): Secret[] {
  const found = [...privateKeyLines(text), ...RULES.flatMap((rule) => matchesOf(rule, text))];
  const joined: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const previous = joined.at(-1);
    if (previous && secret.start < previous.end) previous.end = Math.max(previous.end, secret.end);
    else joined.push(secret);
  }
  return joined;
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
