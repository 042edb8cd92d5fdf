import { proseLines } from './prose.js';

const VERBS = ['recheck', 'mute', 'unmute'] as const;
type Verb = (typeof VERBS)[number];

/** A command from someone who may give it. */
export interface Command {
  verb: Verb;
  commentId: number;
  createdAt: string;
  byReporter: boolean;
}

/** `/kops-triage mute`, alone on its line and not indented, as Prow's commands are written. */
const COMMAND = /^\/kops-triage\s+([a-z]+)\s*$/i;

/** Ours or Prow's, such as `/kind bug`. */
const ANY_COMMAND = /^\/[a-z][a-z-]*(?:\s|$)/i;

export function verbsIn(body: string): Verb[] {
  return proseLines(body).flatMap((line) => {
    const word = COMMAND.exec(line)?.[1]?.toLowerCase();
    return VERBS.filter((verb) => verb === word);
  });
}

/** Such a comment is addressed to a bot: it is neither a reply nor part of the report. */
export function holdsOnlyCommands(body: string): boolean {
  return body.split(/[\r\n]+/).every((line) => line.trim() === '' || ANY_COMMAND.test(line));
}
