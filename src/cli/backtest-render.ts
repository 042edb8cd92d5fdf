import { code, link, paragraph, plain, strong, toMarkdown } from '../render/markdown.js';
import { type Colours, safeForTerminal } from '../render/terminal.js';
import { leadOf } from '../report/finding.js';
import type { Report } from '../report/report.js';

/** What `backtest --json` prints. Fields may be added; none is ever renamed or removed. */
export interface Backtest {
  schemaVersion: 1;
  repository: string;
  /** Newest first. */
  issues: Trial[];
  summary: BacktestSummary;
}

export interface Trial {
  number: number;
  title: string;
  url: string;
  report: Report;
}

/** Numbers of issues. One issue can count in several. */
export interface BacktestSummary {
  issues: number;
  commented: number;
  knownError: number;
  unknownError: number;
  askedForDetails: number;
  /** By the slug of the entry that leads, the most frequent first. */
  entries: Record<string, number>;
}

const TOP_ENTRIES = 5;

/** A few lines for each issue, to skim. */
export function asText(backtest: Backtest, colours: Colours): string {
  const trials = backtest.issues.map((trial) => {
    const heading = colours.bold(safeForTerminal(`#${trial.number} ${trial.title}`));
    return [heading, ...verdictLines(trial).map((line) => safeForTerminal(`  ${line}`))].join('\n');
  });
  return [...trials, summaryLines(backtest).join('\n')].join('\n\n');
}

/** Every comment in full, to read. */
export function asMarkdown(backtest: Backtest): string {
  const summary = toMarkdown(summaryLines(backtest).map((line) => paragraph(plain(line))));
  const trials = backtest.issues.map(({ number, title, url, report }) => {
    const heading = toMarkdown([paragraph(strong(link(`Issue ${number}`, url)), plain(' '), code(title))]);
    return `${heading.trim()}\n\n${report.comment?.trim() ?? 'No comment.'}`;
  });
  return safeForTerminal([summary.trim(), ...trials].join('\n\n---\n\n'));
}

function verdictLines({ report }: Trial): string[] {
  const lead = leadOf(report);
  const related = report.related.map(({ number }) => `#${number}`);
  return [
    ...(report.comment === null ? ['no comment'] : []),
    ...(lead ? [`error:   ${lead.title} (${lead.slug ?? 'not in the catalog'})`] : []),
    ...(report.missing.length > 0 ? [`asks:    ${report.missing.join(', ')}`] : []),
    ...(related.length > 0 ? [`related: ${related.join(', ')}`] : []),
    ...(report.labels.length > 0 ? [`labels:  ${report.labels.join(', ')}`] : []),
  ];
}

function summaryLines({ repository, summary }: Backtest): string[] {
  if (summary.issues === 0) return [`${repository} has no issues.`];
  const top = Object.entries(summary.entries).slice(0, TOP_ENTRIES);
  return [
    `Summary: the bot would comment on ${summary.commented} of ${summary.issues} issues in ${repository}.`,
    `With an error that the catalog knows: ${summary.knownError}`,
    `With another error: ${summary.unknownError}`,
    `Asked for details: ${summary.askedForDetails}`,
    ...(top.length > 0 ? [`Most matched: ${top.map(([slug, count]) => `${slug} (${count})`).join(', ')}`] : []),
  ];
}

export function summarize(trials: readonly Trial[]): BacktestSummary {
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
