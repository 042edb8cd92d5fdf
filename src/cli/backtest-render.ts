import { groupBy } from '../group-by.js';
import { joinParagraphs, redact, type SafeText } from '../redact/redact.js';
import { CLASSIFICATION_NAMES } from '../render/attribution.js';
import { code, link, paragraph, plain, strong, toMarkdown } from '../render/markdown.js';
import { type Colours, safeForTerminal } from '../render/terminal.js';
import { counted } from '../render/words.js';
import { leadOf } from '../report/finding.js';
import type { Report } from '../report/report.js';
import { CLASSIFICATIONS } from '../report/vocabulary.js';
import type { RunTrial } from '../triage/history/backtest.js';

/** What `backtest --json` prints. Fields may be added; none is ever renamed or removed. */
export interface Backtest {
  schemaVersion: 1;
  repository: string;
  /** Newest first. */
  issues: Trial[];
  summary: BacktestSummary;
  /** Those that failed, newest first. */
  runs: RunTrial[];
  /** Sentences on the runs that could not be read. */
  leftOut: string[];
}

export interface Trial {
  number: number;
  title: string;
  url: string;
  report: Report;
}

/** Numbers of issues. One issue can count in several. */
interface BacktestSummary {
  issues: number;
  commented: number;
  knownError: number;
  unknownError: number;
  askedForDetails: number;
  /** By the slug of the entry that leads, the most frequent first. */
  entries: Record<string, number>;
}

const TOP_ENTRIES = 5;

/** A few lines for each issue and run, to skim. */
export function asText(backtest: Backtest, colours: Colours): SafeText {
  const section = (heading: string, lines: string[]) =>
    [colours.bold(safeForTerminal(heading)), ...lines.map((line) => safeForTerminal(`  ${line}`))].join('\n');
  const trials = backtest.issues.map((trial) => section(`#${trial.number} ${trial.title}`, verdictLines(trial)));
  const runs = backtest.runs.map(({ id, workflow, branch, title, report: { classification } }) => {
    const whose = classification ? [`whose:   ${CLASSIFICATION_NAMES[classification]}`] : [];
    return section(`Run ${id} of ${workflow} on ${branch ?? 'no branch'}`, [`error:   ${title}`, ...whose]);
  });
  return joinParagraphs([...trials, ...runs, summaryLines(backtest).join('\n')].map((text) => redact(text)));
}

/** Every comment in full, to read. */
export function asMarkdown(backtest: Backtest): SafeText {
  const summary = toMarkdown(summaryLines(backtest).map((line) => paragraph(plain(line))));
  const trials = [
    ...backtest.issues.map((trial) => ({ ...trial, name: `Issue ${trial.number}` })),
    ...backtest.runs.map((trial) => ({ ...trial, name: `Run ${trial.id}`, title: trial.workflow })),
  ].map(({ name, title, url, report }) => {
    const heading = toMarkdown([paragraph(strong(link(name, url)), plain(' '), code(title))]);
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

function summaryLines(backtest: Backtest): string[] {
  return [...issueLines(backtest), ...runLines(backtest), ...backtest.leftOut.map((line) => `Left out: ${line}`)];
}

function runLines({ runs }: Backtest): string[] {
  const known = runs.filter(({ report }) => leadOf(report)?.slug).length;
  const shares = CLASSIFICATIONS.flatMap((name) => {
    const count = runs.filter(({ report }) => report.classification === name).length;
    return count > 0 ? `${count} ${CLASSIFICATION_NAMES[name]}` : [];
  });
  if (runs.length === 0) return [];
  return [
    `Of ${counted(runs.length, 'failed run')}, the catalog knows the error of ${known}. Whose: ${shares.join(', ')}`,
  ];
}

function issueLines({ repository, summary }: Backtest): string[] {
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
  const counts = [...groupBy(slugs, String)].map(([slug, { length }]) => [slug, length] as const);
  return {
    issues: reports.length,
    commented: reports.filter(({ comment }) => comment !== null).length,
    knownError: slugs.length,
    unknownError: leads.length - slugs.length,
    askedForDetails: reports.filter(({ missing }) => missing.length > 0).length,
    entries: Object.fromEntries(counts.sort(([, a], [, b]) => b - a)),
  };
}
