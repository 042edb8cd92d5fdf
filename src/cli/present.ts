import type { RootContent } from 'mdast';
import { diagnoseIssue } from '../analyze/issue.js';
import { withManifestCheck } from '../analyze/manifests.js';
import { toReport } from '../analyze/report.js';
import type { Config } from '../config/schema.js';
import { parseIssueFile } from '../issue/file.js';
import { redactAll, type Redacted, type SafeText } from '../redact/redact.js';
import { titleOf } from '../render/finding.js';
import { issueBlocks } from '../render/issue-comment.js';
import { logBlocks } from '../render/log-comment.js';
import { paragraph, toMarkdown } from '../render/markdown.js';
import { rankingBlocks } from '../render/ranking.js';
import { safeForTerminal, type Terminal, toTerminal, withoutRunnerCommands } from '../render/terminal.js';
import { leadOf } from '../report/finding.js';
import { messageOf } from '../report/input-error.js';
import type { Diagnosis, Report } from '../report/report.js';
import { displayName, readTextFile } from '../text/read-file.js';
import type { Options, OutputFormat } from './options.js';
import { print, printJson, printProblem, terminal } from './output.js';
import { settingsFrom } from './settings.js';
import { tracerFor } from './source.js';

/** Traces the diagnosis where `--source` asks for it, and prints it. */
export async function present(found: Diagnosis, config: Config, { format, source, why }: Options): Promise<void> {
  const tracer = source === undefined ? null : await tracerFor(source, config);
  const diagnosis = (await tracer?.trace(found)) ?? found;
  const report = toReport(diagnosis, config);
  const { clusterName, ranking } = redactAll({ ...diagnosis.clues, prefixes: [] });
  if (!why || !ranking) return printReport(report, format, clusterName);
  if (format === 'json') return printJson({ ...report, ranking });
  printReport(report, format, clusterName);
  const blocks = rankingBlocks(ranking);
  print(`\n${format === 'markdown' ? withoutRunnerCommands(toMarkdown(blocks)) : toTerminal(blocks, terminal())}`);
}

export function printReport(report: Redacted<Report>, format: OutputFormat, clusterName: SafeText | null = null): void {
  if (format === 'json') {
    printJson(report);
  } else if (format === 'markdown') {
    if (report.comment !== null) print(withoutRunnerCommands(report.comment));
  } else {
    const blocks = report.subject === 'log' ? logBlocks(report) : (issueBlocks(report, clusterName) ?? silence(report));
    const screen = terminal();
    print([toTerminal(blocks, screen), footer(report, screen)].filter(Boolean).join('\n\n'));
  }
}

function silence(report: Report): RootContent[] {
  const lead = leadOf(report);
  return [paragraph('The bot would not comment. ', lead ? ['There are no notes yet for ', titleOf(lead), '.'] : [])];
}

function footer({ facts, labels }: Report, { colours }: Terminal): string {
  const fields = [
    facts.kopsVersion && `kOps ${facts.kopsVersion}`,
    facts.kubernetesVersion && `Kubernetes ${facts.kubernetesVersion}`,
    facts.cloud && `cloud ${facts.cloud}`,
    labels.length > 0 && `labels ${labels.join(', ')}`,
  ].filter(Boolean);
  return fields.length > 0 ? colours.dim(safeForTerminal(fields.join(' · '))) : '';
}

export async function issueCommand(path: string, options: Options): Promise<void> {
  const { config, catalog } = await settingsFrom(options);
  const thread = parseIssueFile(await readTextFile(path), displayName(path));
  const found = diagnoseIssue(thread, catalog, config);
  const source = options.source === undefined ? null : await tracerFor(options.source, config);
  const checked = await (source &&
    withManifestCheck(found, thread, config, source).catch((error: unknown) => {
      printProblem(`the manifest was not checked: ${messageOf(error)}`);
      return null;
    }));
  await present(checked ?? found, config, options);
}
