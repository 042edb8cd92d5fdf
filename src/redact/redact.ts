import { privateKeyLines } from './private-keys.js';
import { RULES, type Rule } from './rules.js';
import { joined, masked, type Secret } from './secret.js';

/** The text with each credential replaced. It keeps its number of lines. */
export function redact(text: string): string {
  return masked(text, secretsIn(text));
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
