#!/usr/bin/env node
import { InputError, messageOf } from '../report/input-error.js';
import { logCommand } from './log.js';
import { type Options, parseOptions, soleOperand, USAGE, usageError } from './options.js';
import { print, printProblem } from './output.js';

const [BROKE, BAD_INPUT] = [1, 2];
const WEB_ADDRESS = /^https?:\/\//;

/** The other commands are loaded on demand, so that a small log is answered in little more than Node's own start-up. */
async function run(options: Options): Promise<void> {
  const { command } = options;
  switch (command) {
    case 'log':
    case 'issue': {
      const input = soleOperand(options, 'a file, "-" or an address on GitHub');
      if (WEB_ADDRESS.test(input)) return (await import('./online.js')).previewCommand(command, input, options);
      if (command === 'log') return logCommand(input, options);
      return (await import('./issue.js')).issueCommand(input, options);
    }
    case 'backtest':
      return (await import('./online.js')).backtestCommand(soleOperand(options, 'OWNER/REPO'), options);
    case 'explain':
      return (await import('./explain.js')).explainCommand(options);
    case 'catalog':
      return (await import('./catalog.js')).catalogCommand(options);
    case 'version':
      print((await import('./version.js')).VERSION);
      return;
    case 'help':
      print(USAGE);
      return;
    default:
      throw usageError(command === undefined ? 'no command given' : `unknown command "${command}"`);
  }
}

try {
  await run(parseOptions(process.argv.slice(2)));
} catch (error) {
  printProblem(error instanceof InputError ? error.message : `unexpected error: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError ? BAD_INPUT : BROKE;
}
