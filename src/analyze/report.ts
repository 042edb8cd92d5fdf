import type { RootContent } from 'mdast';
import type { Config } from '../config/schema.js';
import { labelsFor, renamed } from '../labels/labels.js';
import { issueBlocks } from '../render/issue-comment.js';
import { logBlocks } from '../render/log-comment.js';
import { toMarkdown } from '../render/markdown.js';
import { leadOf } from '../report/finding.js';
import type { Diagnosis, Report } from '../report/report.js';

/** Adds the labels and the comment to a diagnosis. */
export function toReport(diagnosis: Diagnosis, config: Config): Report {
  const { clues: _, ...verdict } = diagnosis;
  const blocks = commentBlocks(diagnosis);
  return {
    schemaVersion: 1,
    ...verdict,
    labels: config.labels.enabled ? [...new Set(labelsFor(verdict).map((label) => renamed(label, config)))] : [],
    comment: blocks && toMarkdown(blocks),
  };
}

/** Null where there is nothing useful to say. */
export function commentBlocks(diagnosis: Diagnosis): RootContent[] | null {
  if (diagnosis.subject === 'issue') return issueBlocks(diagnosis, diagnosis.clues.clusterName);
  const cutShort = diagnosis.notes.some(({ type }) => type === 'partial');
  return leadOf(diagnosis) || cutShort ? logBlocks(diagnosis) : null;
}
