import { secretsIn } from './redact.js';
import { joined, kindsOf, masked, type Secret } from './secret.js';
import { secretlintSecrets } from './secretlint.js';

/**
 * The thorough search, for what people post. `kinds` names what to rotate. `text` is rid of those that `redact` does
 * not know; the others stay for the analysis to read, and go wherever it quotes them.
 */
export function screen(post: string): { text: string; kinds: string[] } {
  const known = secretsIn(post);
  const others = apartFrom(known, joined(secretlintSecrets(post)));
  return { text: masked(post, others), kinds: kindsOf(post, [...known, ...others]) };
}

/** Both lists are in order. */
function apartFrom(known: readonly Secret[], found: readonly Secret[]): Secret[] {
  let next = 0;
  return found.filter(({ start, end }) => {
    while ((known[next]?.end ?? Infinity) <= start) next++;
    return (known[next]?.start ?? Infinity) >= end;
  });
}
