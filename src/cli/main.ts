#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { installProxy, readProxySettings } from '../download/proxy.js';
import { InputError, messageOf } from '../report/input-error.js';
import { catalogCommand } from './catalog.js';
import { explainCommand } from './explain.js';
import { initCommand } from './init.js';
import { logCommand } from './log.js';
import { manifestCommand } from './manifest.js';
import { backtestCommand, healthCommand, previewCommand } from './online.js';
import { type Options, parseOptions, soleOperand, USAGE, usageError } from './options.js';
import { print, printProblem } from './output.js';
import { issueCommand } from './present.js';

const [BROKE, BAD_INPUT] = [1, 2];
const WEB_ADDRESS = /^https?:\/\//;

async function run(options: Options): Promise<void> {
  const { command } = options;
  switch (command) {
    case 'log':
      return logCommand(options);
    case 'issue': {
      const input = soleOperand(options, 'a file, "-" or an address on GitHub');
      if (WEB_ADDRESS.test(input)) return previewCommand(command, input, options);
      return issueCommand(input, options);
    }
    case 'manifest':
      return manifestCommand(options);
    case 'backtest':
      return backtestCommand(soleOperand(options, 'OWNER/REPO'), options);
    case 'health':
      return healthCommand(soleOperand(options, 'OWNER/REPO'), options);
    case 'init':
      return initCommand(options);
    case 'explain':
      return explainCommand(options);
    case 'catalog':
      return catalogCommand(options);
    case 'version':
      print(manifest.version);
      return;
    case 'help':
      print(USAGE);
      return;
    default:
      throw usageError(command === undefined ? 'no command given' : `unknown command "${command}"`);
  }
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await installProxy(readProxySettings(process.env));
  await run(parseOptions(process.argv.slice(2)));
} catch (error) {
  printProblem(error instanceof InputError ? error.message : `unexpected error: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError ? BAD_INPUT : BROKE;
}
