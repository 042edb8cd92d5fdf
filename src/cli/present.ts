import type { RootContent } from 'mdast';
import type { Config } from '../config/schema.js';
import { joinParagraphs, redact, redactAll, type Redacted, type SafeText } from '../redact/redact.js';
import { titleOf } from '../render/finding.js';
import { issueBlocks } from '../render/issue-comment.js';
import { logBlocks } from '../render/log-comment.js';
import { paragraph, toMarkdown } from '../render/markdown.js';
import { rankingBlocks } from '../render/ranking.js';
import { toReport } from '../render/report.js';
import { safeForTerminal, type Terminal, toTerminal } from '../render/terminal.js';
import { leadOf } from '../report/finding.js';
import type { Diagnosis, Report } from '../report/report.js';
import type { Options, OutputFormat } from './options.js';
import { print, printJson, terminal } from './output.js';
import { readTracer } from './settings.js';

/** Traces the diagnosis where `--source` asks for it, and prints it. */
export async function present(found: Diagnosis, config: Config, options: Options): Promise<void> {
  const { format, why } = options;
  const tracer = await readTracer(options, config);
  const diagnosis = (await tracer?.trace(found)) ?? found;
  const report = toReport(diagnosis, config);
  const { clusterName, ranking } = redactAll({ ...diagnosis.clues, prefixes: [] });
  if (!why || !ranking) printReport(report, format, clusterName);
  else if (format === 'json') printJson({ ...report, ranking });
  else {
    printReport(report, format, clusterName);
    print(redact(''));
    printBlocks(rankingBlocks(ranking), format);
  }
}

export function printBlocks(blocks: RootContent[], format: OutputFormat): void {
  print(format === 'markdown' ? toMarkdown(blocks) : toTerminal(blocks, terminal()));
}

export function printReport(report: Redacted<Report>, format: OutputFormat, clusterName: SafeText | null = null): void {
  if (format === 'json') {
    printJson(report);
  } else if (format === 'markdown') {
    if (report.comment !== null) print(report.comment);
  } else {
    const blocks = report.subject === 'log' ? logBlocks(report) : (issueBlocks(report, clusterName) ?? silence(report));
    const screen = terminal();
    print(joinParagraphs([toTerminal(blocks, screen), footer(report, screen)]));
  }
}

function silence(report: Redacted<Report>): RootContent[] {
  const lead = leadOf(report);
  return [paragraph('The bot would not comment. ', lead ? ['There are no notes yet for ', titleOf(lead), '.'] : [])];
}

function footer({ facts, labels }: Report, { colours }: Terminal): SafeText | null {
  const fields = [
    facts.kopsVersion && `kOps ${facts.kopsVersion}`,
    facts.kubernetesVersion && `Kubernetes ${facts.kubernetesVersion}`,
    facts.cloud && `cloud ${facts.cloud}`,
    labels.length > 0 && `labels ${labels.join(', ')}`,
  ].filter(Boolean);
  return fields.length > 0 ? redact(colours.dim(safeForTerminal(fields.join(' · ')))) : null;
}
