import type { Line } from '../../issue/line.js';
import type { Finding } from '../../report/finding.js';
import type { Audience } from '../advice.js';
import { toFinding } from '../finding.js';
import { gatherExcerpt } from './excerpt.js';
import type { Candidate } from './rank.js';

const MAX_FINDINGS = 10;

/** An error that the catalog lacks is worth listing only as the lead: the others are mostly its wrappers and noise. */
export function toFindings(ranked: readonly Candidate[], lines: readonly Line[], audience: Audience): Finding[] {
  return ranked
    .filter(({ sighting, role }, rank) => sighting.match !== null || (rank === 0 && role === 'cause'))
    .slice(0, MAX_FINDINGS)
    .map(({ sighting, role, count }) => {
      const { match, text, line, linked } = sighting;
      const occurrence = {
        match,
        text,
        line: line.number,
        count: Math.max(count, 1),
        excerpt: gatherExcerpt(sighting, lines),
      };
      const finding = toFinding(occurrence, role, audience);
      return linked ? { ...finding, evidence: { ...finding.evidence, url: linked.url } } : finding;
    });
}
