import type { RootContent } from 'mdast';
import type { Redacted } from '../redact/redact.js';
import type { Weighing } from '../report/report.js';
import { codeBlock, paragraph, strong } from './markdown.js';
import { shortened } from './words.js';

const MAX_QUOTED = 160;

/** What `--why` shows: each candidate with its score, and what each feature added to that. */
export function rankingBlocks(ranking: Redacted<Weighing[]>): RootContent[] {
  if (ranking.length === 0) return [paragraph(strong('No line was a candidate for the lead'))];
  const lines = ranking.flatMap(({ leads, score, file, line, kind, slug, text, features }) => [
    [score.toFixed(1).padStart(5), `${file ?? 'line'}:${line}`, kind, slug, leads && '<- leads']
      .filter(Boolean)
      .join('  '),
    `       ${shortened(text, MAX_QUOTED)}`,
    `       ${Object.entries(features)
      .map(([name, points]) => `${name} ${points < 0 ? '' : '+'}${points}`)
      .join(', ')}`,
  ]);
  return [paragraph(strong('The candidates, the best first')), codeBlock(lines)];
}
