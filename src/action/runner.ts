import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { type Redacted, type SafeText } from '../redact/redact.js';
import { safeForTerminal } from '../render/terminal.js';
import { leadOf } from '../report/finding.js';
import type { Report } from '../report/report.js';

/* Everything that reaches the runner passes through here, because it obeys commands in whatever is printed. */

/** The runner cuts an annotation at 4,096 characters. */
const MAX_ANNOTATION_LENGTH = 4000;

export interface AnnotationOptions {
  title?: string;
  /** From the repository's root. */
  file?: string;
  line?: number;
}

export function printToLog(text: string): void {
  core.info(safeForTerminal(text));
}

export function annotate(
  level: 'error' | 'warning',
  message: string,
  { title = 'kops-triage', file, line }: AnnotationOptions = {},
): void {
  const properties = { title: safeForTerminal(title), file: file && safeForTerminal(file), startLine: line };
  core[level](safeForTerminal(message).slice(0, MAX_ANNOTATION_LENGTH), properties);
}

export function fail(message: string): void {
  annotate('error', message);
  process.exitCode = core.ExitCode.Failure;
}

/** Some runners, such as those that run a workflow locally, offer no summary. */
export async function writeSummary(markdown: SafeText): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown, true).write();
}

export async function writeOutputs(report: Redacted<Report>): Promise<void> {
  const path = join(await mkdtemp(join(process.env.RUNNER_TEMP ?? tmpdir(), 'kops-triage-')), 'report.json');
  await writeFile(path, `${JSON.stringify(report, null, 2)}\n`);
  core.setOutput('cause', leadOf(report)?.slug ?? '');
  core.setOutput('classification', report.classification ?? '');
  core.setOutput('report', path);
}
