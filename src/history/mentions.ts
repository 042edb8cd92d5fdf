import type { Finding } from '../report/finding.js';
import type { FailedTest } from '../report/report.js';

const NAME_CHARACTER = /\w/;

/** Whether a finding is only another view of a failed test. */
export function quotesTest(finding: Finding, { name, message }: FailedTest): boolean {
  const { text, excerpt = [] } = finding.evidence;
  return (
    [text, ...excerpt].some((line) => mentions(line, name)) || (message !== null && quotesMessage(finding, message))
  );
}

/** Either may have been cut, or have lost its `file:line`. */
export function quotesMessage({ evidence: { text } }: Finding, message: string): boolean {
  const [opening = ''] = message.split('…');
  return (opening !== '' && text.includes(opening)) || message.includes(text);
}

export function mentions(line: string, name: string): boolean {
  const start = line.indexOf(name);
  return start >= 0 && endsWord(line, start + name.length);
}

/** An entry for `TestWatch` is not about `TestWatchTimeout`. */
export function endsWord(line: string, end: number): boolean {
  return !NAME_CHARACTER.test(line.charAt(end - 1)) || !NAME_CHARACTER.test(line.charAt(end));
}
