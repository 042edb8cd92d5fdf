import type { Redacted, SafeText } from '../../redact/redact.js';
import type { Failure } from '../../report/failure.js';
import { code, list, paragraph, toMarkdown } from '../markdown.js';
import { counted, shortened, withoutControls } from '../words.js';
import { failureBlocks, failureTitle } from './failure.js';
import { commit, jobLink } from './failures.js';

/** GitHub takes 256 characters, of which an emoji may count as two. */
const MAX_TITLE = 128;

/** `@name`, `#12`, `GH-12`. A title is not Markdown, so only a space can take the life out of these. */
const REFERENCE_SIGN = /(?:@|#|GH-)(?=\w)/gi;

interface TrackedFailure extends Pick<Failure, 'explanation'> {
  track: string;
  count: number;
  runs: readonly { job: string; url: string; sha: string; createdAt: string }[];
  healed: boolean;
}

export function trackingTitle({
  track,
  explanation,
  values,
}: Redacted<Pick<Failure, 'explanation' | 'values'> & { track: string }>): string {
  const title = withValues(failureTitle({ explanation }), values);
  const line = withoutControls(`Failing on ${track}: ${title}`).replace(/\s+/g, ' ');
  return shortened(line.replace(REFERENCE_SIGN, '$& ').trim(), MAX_TITLE);
}

/** `A critical system pod is not ready (coredns)` */
export function withValues(title: string, values: readonly string[]): string {
  return values.length > 0 ? `${title} (${values.join(', ')})` : title;
}

export function trackingText({ track, explanation, count, runs, healed }: Redacted<TrackedFailure>): SafeText {
  const items = runs.map(({ job, url, sha, createdAt }) => [
    `${createdAt.slice(0, 10)}: `,
    jobLink({ name: job, url }),
    ' at ',
    commit(sha),
  ]);
  return toMarkdown([
    ...failureBlocks({ explanation }),
    paragraph(`Seen in ${counted(count, 'run')} on `, code(track), count > runs.length ? '. The latest:' : ':'),
    list(items),
    paragraph(
      healed ? 'Three runs in a row have passed since. ' : 'This issue closes after three passes in a row. ',
      'It reopens if the failure returns, unless you close it as not planned.',
    ),
  ]);
}
