import type { Failure } from '../../report/run.js';
import { paragraph, strong, toMarkdown } from '../markdown.js';
import { commit, failureBlocks } from './failures.js';

/** The marker may take the other half of GitHub's 65,536 characters. */
const ROOM = { failures: 10, jobsEach: 10, characters: 30_000 };

export function failuresText(failures: readonly Failure[], sha: string, tracked: ReadonlyMap<string, string>): string {
  return toMarkdown([...failureBlocks(failures, ROOM, tracked), paragraph('As of ', commit(sha), '.')]);
}

export function resolvedText(sha: string): string {
  return toMarkdown([paragraph(strong('Resolved: what failed earlier no longer fails as of ', commit(sha)))]);
}
