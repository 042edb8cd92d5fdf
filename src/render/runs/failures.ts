import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { findTellingLead } from '../../diagnose/signature.js';
import type { Redacted } from '../../redact/redact.js';
import { leastExcusable } from '../../report/attribution.js';
import { classificationOf, type Failure, type JobLink, verdictOf } from '../../report/failure.js';
import type { Classification } from '../../report/vocabulary.js';
import { CLASSIFICATION_NAMES } from '../attribution.js';
import { nameGroup } from '../failed-tests.js';
import { code, details, fitsCaption, type Inline, link, paragraph, series, toMarkdown } from '../markdown.js';
import { counted } from '../words.js';
import { failureBlocks, failureTitle, MAX_TITLE, testBlocks } from './failure.js';
import { findNews, type News } from './repeats.js';

/** The ` · ` between a headline and whose failure it is */
const SEPARATOR = /^ · /;

export interface Room {
  failures: number;
  jobsEach: number;
  characters: number;
}

export interface ListedFailure extends Failure {
  /** The open issue that has the same failure on the default branch. */
  trackingUrl?: string | null;
}

/** The first failure in full and the others folded, for as long as there is room. `unshown` are left out already. */
export function failureList(
  failures: readonly Redacted<ListedFailure>[],
  room: Room,
  { unshown = 0, omitRecovered = false } = {},
): RootContent[] {
  const blocks: RootContent[] = [];
  let [shown, characters] = [0, 0];
  for (const failure of failures.slice(0, room.failures)) {
    const section =
      shown === 0
        ? [...failureBlocks(failure, { omitRecovered }), whereabouts(failure, room.jobsEach)]
        : furtherSection(findNews(failure, failures.slice(0, shown)), room.jobsEach, omitRecovered);
    characters += toMarkdown(section).length;
    if (characters > room.characters) break;
    blocks.push(...section);
    shown++;
  }
  const left = failures.length - shown + unshown;
  return left === 0
    ? blocks
    : [...blocks, paragraph(`${counted(left, 'more failure is', 'more failures are')} not shown.`)];
}

/** As code, since names such as `e2e (aws, @main)` come from a pull request's own workflow files. */
export function jobLink({ name, url }: Pick<JobLink, 'name' | 'url'>): Inline {
  return link(code(name), url ?? '');
}

export function commit(sha: string): Inline {
  return code(sha.slice(0, 7));
}

function furtherSection({ failure, repeated }: News, jobsEach: number, omitRecovered: boolean): RootContent[] {
  const [first, ...others] = repeated;
  const verdict = verdictOf(failure);
  const lead = verdict && findTellingLead(verdict);
  const place = whereabouts(failure, jobsEach, repeated.length);
  if (!first || !verdict || (lead?.role === 'cause' && !lead.lastOutput))
    return folded(failure, classificationOf(failure), [...failureBlocks(failure, { omitRecovered }), place]);
  const blocks = testBlocks(failure, verdict);
  if (blocks.length === 0)
    return [paragraph(nameGroup([first, ...others]), ' also failed in ', jobSeries(failure, jobsEach), '.')];
  // The job's class may be that of a test above.
  const isAllTests = verdict.notes.length === 0 && failure.attribution?.unexcusedError === undefined;
  const test = isAllTests ? leastExcusable(verdict.failedTests ?? []) : undefined;
  return folded(failure, test?.classification ?? classificationOf(failure), [...blocks, place]);
}

/** The headline moves up into the caption. Words that a caption would cut or spoil stay, as a plain quotation. */
function folded(failure: Redacted<Failure>, classification: Classification, body: RootContent[]): RootContent[] {
  const whose = classification === 'unknown' ? '' : ` (${CLASSIFICATION_NAMES[classification]})`;
  const fold = (title: string, blocks: RootContent[]) => details(`Also failed${whose}: ${title}`, blocks);
  const [opening, ...rest] = body;
  const [headline, ...remark] = opening?.type === 'paragraph' ? opening.children : [];
  if (headline?.type !== 'strong') return fold(failureTitle(failure), body);
  const words = toString(headline);
  if (words.length > MAX_TITLE || !fitsCaption(words))
    return fold(failureTitle(failure), [paragraph(headline.children, remark), ...rest]);
  const [first, ...others] = remark;
  return fold(words, [
    paragraph(first?.type === 'text' ? first.value.replace(SEPARATOR, '') : (first ?? []), others),
    ...rest,
  ]);
}

function whereabouts(failure: ListedFailure, limit: number, repeatedTests = 0): RootContent {
  const beside = repeatedTests > 0 ? `, beside ${counted(repeatedTests, 'test')} shown above` : '';
  return paragraph('Failed in ', jobSeries(failure, limit), beside, '. ', trackingSentence(failure));
}

function jobSeries({ jobs, otherJobIds }: Failure, limit: number): Inline {
  const named = jobs.slice(0, limit);
  const more = jobs.length + otherJobIds.length - named.length;
  return series([...named.map(jobLink), ...(more > 0 ? [counted(more, 'more job')] : [])]);
}

/** An issue stays open for three passes after its failure is mended, so it cannot overrule what history shows. */
function trackingSentence(failure: ListedFailure): Inline {
  const { trackingUrl } = failure;
  if (!trackingUrl || failure.attribution?.whole.grounds === 'base-fails-otherwise') return [];
  if (classificationOf(failure) === 'unknown')
    return ['The default branch ', link('fails the same way', trackingUrl), '.'];
  return ['This error has a ', link('tracking issue', trackingUrl), '.'];
}
