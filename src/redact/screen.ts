import { credentialKinds } from './redact.js';

/** `kinds` names what to rotate. `text` stays whole for the analysis to read, and is redacted wherever it is quoted. */
export function screen(post: string): { text: string; kinds: string[] } {
  return { text: post, kinds: credentialKinds(post) };
}
