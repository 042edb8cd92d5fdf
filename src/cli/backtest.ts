import { redact } from '../redact/redact.js';
import { tryFailedRuns } from '../triage/history/backtest.js';
import { findExemption } from '../triage/issue.js';
import { examineIssue } from '../triage/issues/examine.js';
import { asMarkdown, asText, summarize, type Backtest, type Trial } from './backtest-render.js';
import { type Options, soleOperand } from './options.js';
import { print, printJson, printProblem, progressBar, terminal } from './output.js';
import { repositoryAddress } from './preview-address.js';
import { inSession, type Session } from './preview-session.js';

const DEFAULT_LIMIT = 30;

/** What the bot would have said on each of a repository's latest issues, as first posted, and failed runs. */
export async function backtestCommand(options: Options): Promise<void> {
  const address = repositoryAddress(soleOperand(options, 'OWNER/REPO'));
  const result = await inSession(address, options, (session) => tryAll(session, options));
  if (options.format === 'json') printJson(result);
  else print(options.format === 'text' ? asText(result, terminal().colours) : asMarkdown(result));
}

async function tryAll(session: Session, { limit = DEFAULT_LIMIT, source }: Options): Promise<Backtest> {
  // Tracing downloads the source of every version that is named, which is too much unless it is asked for.
  const services = source === undefined ? { ...session.services, tracerFor: null } : session.services;
  const issues = (await services.issues.latest(limit)).filter((issue) => findExemption(issue) !== 'bot');
  const trials: Trial[] = [];
  const allWarnings = new Set<string>();
  const progress = progressBar(issues.length);
  for (const issue of issues) {
    const asOpened = { ...issue, labels: [], comments: [] };
    const { report, warnings } = await examineIssue(services, session.settings, issue.number, asOpened);
    trials.push({ number: issue.number, title: redact(issue.title), url: issue.url, report });
    for (const warning of warnings) allWarnings.add(warning);
    progress(trials.length);
  }
  allWarnings.forEach(printProblem);
  const runs = await tryFailedRuns(services, session.settings, limit, progressBar);
  return { schemaVersion: 1, repository: services.repository, issues: trials, summary: summarize(trials), ...runs };
}
