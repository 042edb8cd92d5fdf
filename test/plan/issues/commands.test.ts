import { expect, test } from '@jest/globals';
import { holdsOnlyCommands, verbsIn } from '../../../src/plan/issues/commands.js';

test.each([
  ['/kops-triage recheck', ['recheck']],
  ['Thanks.\r\n/KOPS-TRIAGE\u00A0Mute  \r\n', ['mute']],
  ['/kops-triage unmute\n/kops-triage recheck', ['unmute', 'recheck']],
  ['```\nlog\n```\n/kops-triage mute', ['mute']],
  ['```inline``` first\n/kops-triage mute', ['mute']],
  ['> quoted\n\n/kops-triage mute', ['mute']],
  ['<pre>log</pre>\n\n/kops-triage mute', ['mute']],
])('%j gives %j', (body, verbs) => {
  expect(verbsIn(body)).toEqual(verbs);
});

test.each([
  '```\n/kops-triage mute\n```',
  '~~~text\n```\n/kops-triage mute\n~~~',
  '````\n```\n/kops-triage mute\n````',
  '```\n/kops-triage mute',
  '    /kops-triage mute',
  '`/kops-triage mute`',
  'type `this:\n/kops-triage mute\n` and see',
  '> /kops-triage mute',
  '> they said\n/kops-triage mute',
  '> they said\n```\n\n/kops-triage mute\n```',
  '<pre>\n\n/kops-triage mute\n</pre>',
  'Look: <code>\n/kops-triage mute\n</code>',
  '<!--\n/kops-triage mute\n-->',
  'please run /kops-triage mute',
  '/kops-triage mute me not',
  '/kops-triage close',
  '/triage accepted',
])('%j gives no command', (body) => {
  expect(verbsIn(body)).toEqual([]);
});

test('a path at the start of a line is text, not a command', () => {
  expect(holdsOnlyCommands('/kind bug\n\n/assign')).toBe(true);
  expect(holdsOnlyCommands('/var/log/syslog is empty')).toBe(false);
});
