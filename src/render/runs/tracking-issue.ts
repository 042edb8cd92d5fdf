import { withoutControls } from '../inert.js';
import { code, list, paragraph, toMarkdown } from '../markdown.js';
import { counted, shortened } from '../words.js';
import { commit, jobLink, rendered } from './failures.js';

/** GitHub takes 256 characters, of which an emoji may count as two. */
const MAX_TITLE = 128;

/** `@name`, `#12`, `GH-12`. A title is not Markdown, so only a space can take the life out of these. */
const REFERENCE_SIGN = /(?:@|#|GH-)(?=\w)/gi;

interface TrackedFailure {
  markdown: string;
  count: number;
  runs: readonly { job: string; url: string; sha: string; createdAt: string }[];
  healed: boolean;
}

export function trackingTitle(title: string, branch: string): string {
  const line = withoutControls(`Failing on ${branch}: ${title}`).replace(/\s+/g, ' ');
  return shortened(line.replace(REFERENCE_SIGN, '$& ').trim(), MAX_TITLE);
}

export function trackingText({ markdown, count, runs, healed }: TrackedFailure, branch: string): string {
  const items = runs.map(({ job, url, sha, createdAt }) => [
    `${createdAt.slice(0, 10)}: `,
    jobLink({ name: job, url }),
    ' at ',
    commit(sha),
  ]);
  return toMarkdown([
    rendered(markdown),
    paragraph(`Seen in ${counted(count, 'run')} on `, code(branch), count > runs.length ? '. The latest:' : ':'),
    list(items),
    paragraph(
      healed ? 'Three runs in a row have passed since. ' : 'This issue closes after three passes in a row. ',
      'It reopens if the failure returns, unless you close it as not planned.',
    ),
  ]);
}
