import type { RootContent } from 'mdast';
import type { Config } from '../config/schema.js';
import { redact, redactAll, type Redacted } from '../redact/redact.js';
import { leadOf } from '../report/finding.js';
import type { Diagnosis, Report } from '../report/report.js';
import { issueBlocks } from './issue-comment.js';
import { labelsFor, renamed } from './labels.js';
import { logBlocks } from './log-comment.js';
import { toMarkdown } from './markdown.js';

/** The one way from a diagnosis to a Report: redacts all of it, and adds the labels and the comment. */
export function toReport(diagnosis: Diagnosis, config: Config): Redacted<Report> {
  const safe = redactAll(diagnosis);
  const { clues: _, ...verdict } = safe;
  const labels = config.labels.enabled ? labelsFor(verdict).map((label) => redact(renamed(label, config))) : [];
  const blocks = commentBlocks(safe);
  return { schemaVersion: 1, ...verdict, labels: [...new Set(labels)], comment: blocks && toMarkdown(blocks) };
}

/** Null where there is nothing useful to say. */
function commentBlocks(diagnosis: Redacted<Diagnosis>): RootContent[] | null {
  if (diagnosis.subject === 'issue') return issueBlocks(diagnosis, diagnosis.clues.clusterName);
  const cutShort = diagnosis.notes.some(({ type }) => type === 'partial');
  return leadOf(diagnosis) || cutShort ? logBlocks(diagnosis) : null;
}
