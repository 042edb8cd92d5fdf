import { COMMAND_RULES } from './commands.js';
import { encodedSecrets } from './encoded.js';
import { namedSecrets } from './named.js';
import { privateKeyLines } from './private-keys.js';
import { plainViews } from './views.js';
import { type SecretRule, RULES } from './rules.js';
import { isPlaceholder, joined, MASK, type Secret, TOKEN } from './secret.js';

const ALL_RULES = [...RULES, ...COMMAND_RULES];
/** A kubeconfig in a Secret in a variable is base64 three deep. */
const MAX_ENCODINGS = 3;
/** `pw=abcdef` and its like are the shortest. Most strings of a Report are shorter, or one plain word. */
const TOO_PLAIN = /^(?:.{0,8}|[a-z-]{0,19})$/;

/** Every credential in the text, in order and without overlaps. */
export function secretsIn(text: string, encodings = MAX_ENCODINGS): Secret[] {
  if (TOO_PLAIN.test(text)) return [];
  const secrets = plainViews(text).flatMap((view) =>
    candidatesIn(view.text, encodings).flatMap(({ kind, start, end }) => {
      const value = view.text.slice(start, end);
      if (value.includes(MASK.slice(0, -1))) return [];
      const place = { start: view.origin(start).start, end: view.origin(end - 1).end };
      return { kind: isPlaceholder(value) ? null : kind, ...place };
    }),
  );
  return joined(secrets);
}

/** The most telling come first, since the first to start at a place names what stands there. */
function candidatesIn(text: string, encodings: number): Secret[] {
  const lowerCase = text.toLowerCase();
  const named = namedSecrets(text);
  return [
    ...ALL_RULES.filter(({ hints }) => hints.some((hint) => lowerCase.includes(hint))).flatMap((rule) =>
      applyRule(rule, text),
    ),
    ...named.filter(({ kind }) => kind !== TOKEN),
    ...(encodings > 0 ? encodedSecrets(text, (decoded) => secretsIn(decoded, encodings - 1)) : []),
    ...named.filter(({ kind }) => kind === TOKEN),
    ...privateKeyLines(text),
  ];
}

function applyRule({ kind, pattern, accepts }: SecretRule, text: string): Secret[] {
  return [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: value = whole, index }) => {
    const end = index + whole.length;
    return accepts?.(value) === false ? [] : { kind, start: end - value.length, end };
  });
}
