import type { RootContent } from 'mdast';
import type { Redacted, SafeText } from '../../redact/redact.js';
import { code, paragraph, series, strong, toMarkdown, type Inline } from '../markdown.js';
import { shortened } from '../words.js';
import { commit, failureList, jobLink, type ListedFailure } from './failures.js';

/** The marker may take the other two thirds of GitHub's 65,536 characters. */
export const SHOWN = { failures: 10, jobsEach: 10, characters: 20_000 };
const MAX_RERUNS_NAMED = 5;
const MAX_NAME = 80;

/** What is done about a run whose failures are all flaky or the infrastructure's. */
export interface RerunNotice {
  workflow: string;
  url: string;
  state: 'started' | 'not-permitted' | 'suggested';
}

interface FailedHead {
  sha: string;
  failures: ListedFailure[];
  unshown: number;
  reruns: RerunNotice[];
}

/** Prow obeys a command only at the start of a line, so `/retest` never stands there. */
const RERUN_SENTENCES: Record<RerunNotice['state'], (runs: Inline) => Inline> = {
  started: (runs) => ['The failed jobs of ', runs, ' are being re-run, once.'],
  'not-permitted': (runs) => ['To re-run the failed jobs of ', runs, ', the token needs ', code('actions: write'), '.'],
  suggested: (runs) => ['To try ', runs, ' again, comment ', code('/retest'), '.'],
};

export function failuresText({ sha, failures, unshown, reruns }: Redacted<FailedHead>): SafeText {
  return toMarkdown([
    ...failureList(failures, SHOWN, { unshown, omitRecovered: true }),
    ...rerunBlocks(reruns),
    paragraph('As of ', commit(sha), '.'),
  ]);
}

export function resolvedText(sha: SafeText): SafeText {
  return toMarkdown([paragraph(strong('Resolved: what failed earlier no longer fails as of ', commit(sha)))]);
}

export function notRunText(sha: SafeText): SafeText {
  return toMarkdown([
    paragraph(strong('Nothing has failed at ', commit(sha)), ', but a job that failed earlier has not run there.'),
  ]);
}

function rerunBlocks(reruns: readonly RerunNotice[]): RootContent[] {
  return Object.entries(RERUN_SENTENCES).flatMap(([state, sentence]) => {
    const runs = reruns
      .filter((notice) => notice.state === state)
      .map(({ workflow, url }) => jobLink({ name: shortened(workflow, MAX_NAME), url }));
    const named = runs.length > MAX_RERUNS_NAMED ? [...runs.slice(0, MAX_RERUNS_NAMED), 'others'] : runs;
    return runs.length > 0 ? [paragraph(sentence(series(named)))] : [];
  });
}
