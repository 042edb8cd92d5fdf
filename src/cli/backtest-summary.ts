import { leadOf } from '../report/finding.js';
import type { Report } from '../report/report.js';

/** What `backtest --json` prints. Fields may be added; none is ever renamed or removed. */
export interface Backtest {
  schemaVersion: 1;
  repository: string;
  /** Newest first. */
  issues: Trial[];
  summary: Summary;
}

export interface Trial {
  number: number;
  title: string;
  url: string;
  report: Report;
}

/** Numbers of issues. One issue can count in several. */
export interface Summary {
  issues: number;
  commented: number;
  knownError: number;
  unknownError: number;
  askedForDetails: number;
  /** By the slug of the entry that leads, the most frequent first. */
  entries: Record<string, number>;
}

export function summaryOf(trials: readonly Trial[]): Summary {
  const reports = trials.map(({ report }) => report);
  const leads = reports.flatMap((report) => leadOf(report) ?? []);
  const slugs = leads.flatMap(({ slug }) => slug ?? []);
  const counts = new Map<string, number>();
  for (const slug of slugs) counts.set(slug, (counts.get(slug) ?? 0) + 1);
  return {
    issues: reports.length,
    commented: reports.filter(({ comment }) => comment !== null).length,
    knownError: slugs.length,
    unknownError: leads.length - slugs.length,
    askedForDetails: reports.filter(({ missing }) => missing.length > 0).length,
    entries: Object.fromEntries([...counts].sort(([, a], [, b]) => b - a)),
  };
}
