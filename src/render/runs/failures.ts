import type { RootContent } from 'mdast';
import type { Failure, JobLink } from '../../report/run.js';
import { code, details, link, paragraph, series, toMarkdown, type Inline } from '../markdown.js';
import { counted } from '../words.js';

export interface Room {
  failures: number;
  jobsEach: number;
  characters: number;
}

/** The first failure in full and the others folded, for as long as there is room. */
export function failureBlocks(
  failures: readonly Failure[],
  room: Room,
  tracked: ReadonlyMap<string, string> = new Map(),
): RootContent[] {
  const blocks: RootContent[] = [];
  let [shown, characters] = [0, 0];
  for (const failure of failures.slice(0, room.failures)) {
    const body = [rendered(failure.markdown), whereabouts(failure.jobs, room.jobsEach, tracked.get(failure.signature))];
    const section = shown === 0 ? body : details(`Also failed: ${failure.title}`, body);
    characters += toMarkdown(section).length;
    if (characters > room.characters) break;
    blocks.push(...section);
    shown++;
  }
  const left = failures.length - shown;
  return left === 0
    ? blocks
    : [...blocks, paragraph(`${counted(left, 'more failure is', 'more failures are')} not shown.`)];
}

/** Markdown that was made from these builders earlier, and so is inert already. */
export function rendered(markdown: string): RootContent {
  return { type: 'html', value: markdown.trimEnd() };
}

/** As code, since names such as `e2e (aws, @main)` come from a pull request's own workflow files. */
export function jobLink({ name, url }: Pick<JobLink, 'name' | 'url'>): Inline {
  return link(code(name), url ?? '');
}

export function commit(sha: string): Inline {
  return code(sha.slice(0, 7));
}

function whereabouts(jobs: readonly JobLink[], limit: number, trackingIssue: string | undefined): RootContent {
  const more = jobs.length > limit ? [counted(jobs.length - limit, 'more job')] : [];
  return paragraph(
    'Failed in ',
    series([...jobs.slice(0, limit).map(jobLink), ...more]),
    '.',
    trackingIssue === undefined ? [] : [' The default branch ', link('fails the same way', trackingIssue), '.'],
  );
}
