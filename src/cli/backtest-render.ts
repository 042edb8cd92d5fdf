import { code, link, paragraph, plain, strong, toMarkdown } from '../render/markdown.js';
import { type Colours, safeForTerminal } from '../render/terminal.js';
import { leadOf } from '../report/finding.js';
import type { Backtest, Trial } from './backtest-summary.js';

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
