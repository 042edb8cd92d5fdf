import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Redacted } from '../../redact/redact.js';
import { classificationOf, type Failure, type JobLink } from '../../report/failure.js';
import { CLASSIFICATION_NAMES } from '../attribution.js';
import { code, details, fitsCaption, type Inline, link, paragraph, series, toMarkdown } from '../markdown.js';
import { counted } from '../words.js';
import { failureBlocks, failureTitle, MAX_TITLE } from './failure.js';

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
    const body = [...failureBlocks(failure, { omitRecovered }), whereabouts(failure, room.jobsEach)];
    const section = shown === 0 ? body : folded(failure, body);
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

/** The headline moves up into the caption. Words that a caption would cut or spoil stay, as a plain quotation. */
function folded(failure: Redacted<Failure>, body: RootContent[]): RootContent[] {
  const classification = classificationOf(failure);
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

function whereabouts(failure: ListedFailure, limit: number): RootContent {
  const named = failure.jobs.slice(0, limit);
  const more = failure.jobs.length + failure.otherJobIds.length - named.length;
  const jobs = [...named.map(jobLink), ...(more > 0 ? [counted(more, 'more job')] : [])];
  return paragraph('Failed in ', series(jobs), '. ', trackingSentence(failure));
}

/** An issue stays open for three passes after its failure is mended, so it cannot overrule what history shows. */
function trackingSentence(failure: ListedFailure): Inline {
  const { trackingUrl } = failure;
  if (!trackingUrl) return [];
  if (classificationOf(failure) === 'unknown')
    return ['The default branch ', link('fails the same way', trackingUrl), '.'];
  return ['This error has a ', link('tracking issue', trackingUrl), '.'];
}
