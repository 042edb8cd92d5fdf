import type { Line } from '../../issue/line.js';
import type { Finding } from '../../report/finding.js';
import type { Audience } from '../advice.js';
import { toFinding } from '../finding.js';
import { identifyPrinter } from '../printer.js';
import { gatherExcerpt } from './excerpt.js';
import type { WeighedError } from './rank.js';

const MAX_FINDINGS = 10;
const MAX_LINES_ABOVE = 50;

/** An error that the catalog lacks is worth listing only as the lead: the others are mostly its wrappers and noise. */
export function toFindings(ranked: readonly WeighedError[], lines: readonly Line[], audience: Audience): Finding[] {
  return ranked
    .filter(({ sighting, role }, rank) => sighting.match !== null || (rank === 0 && role === 'cause'))
    .slice(0, MAX_FINDINGS)
    .map(({ sighting, role, quoted, count }) => {
      const { match, text, line, position, linked } = sighting;
      const occurrence = {
        match,
        text,
        line: line.number,
        count: Math.max(count, 1),
        excerpt: gatherExcerpt(sighting, lines),
      };
      const printer = identifyPrinter(text, linked ? [] : readIntroduction(position, lines));
      const finding = { ...toFinding(occurrence, role, { ...audience, printer }), ...(quoted && { quoted }) };
      if (!linked) return finding;
      const { url, file } = linked;
      return { ...finding, evidence: { ...finding.evidence, url, ...(file && { file }) } };
    });
}

/** The output above a line, and the sentence that leads into it. */
function readIntroduction(position: number, lines: readonly Line[]): string[] {
  const { post, section } = lines[position] ?? {};
  const above = lines
    .slice(Math.max(0, position - MAX_LINES_ABOVE), position)
    .filter((line) => line.post === post && line.section === section);
  return above
    .slice(
      Math.max(
        0,
        above.findLastIndex(({ pasted }) => !pasted),
      ),
    )
    .map(({ text }) => text);
}
