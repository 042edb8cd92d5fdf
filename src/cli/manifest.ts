import { outcomeSentence } from '../render/manifest.js';
import { safeForTerminal } from '../render/terminal.js';
import { checkManifestFiles, parseKopsVersion } from '../triage/manifests.js';
import { tracerFor } from './connect.js';
import { type Options, usageError } from './options.js';
import { print, printJson, printProblem } from './output.js';
import { settingsFromFlags } from './settings.js';

const HAS_PROBLEMS = 2;

export async function manifestCommand(options: Options): Promise<void> {
  const { operands, format, source = 'github' } = options;
  if (operands.length === 0) throw usageError('manifest needs a file, or "-"');
  const version = parseKopsVersion(options['kops-version'], '--kops-version');
  const { config } = await settingsFromFlags(options);
  const sourceName = source === 'github' ? config.source.repository : source;
  const report = await checkManifestFiles(operands, version, await tracerFor(source, config), sourceName);
  const { manifestProblems: problems, checked, checkedAgainst } = report;

  report.skipped.forEach(printProblem);
  if (format === 'json') printJson(report);
  else if (format === 'markdown') print(report.comment);
  else {
    const lines = problems.map(({ file = '', line, message }) => `${file}:${line}: ${message}`);
    print(safeForTerminal([...lines, outcomeSentence(problems, checked, checkedAgainst)].join('\n')));
  }
  if (problems.length > 0) process.exitCode = HAS_PROBLEMS;
}
