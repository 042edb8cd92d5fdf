#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { installProxy, readProxySettings } from '../download/proxy.js';
import { redact } from '../redact/redact.js';
import { InputError, messageOf } from '../report/input-error.js';
import { type Options, parseOptions, USAGE, usageError } from './options.js';
import { print, printProblem } from './output.js';

const [BROKE, BAD_INPUT] = [1, 2];

async function run(options: Options): Promise<void> {
  const { command } = options;
  switch (command) {
    case 'log':
      return (await import('./log.js')).logCommand(options);
    case 'issue':
      return (await import('./issue.js')).issueCommand(options);
    case 'manifest':
      return (await import('./manifest.js')).manifestCommand(options);
    case 'backtest':
      return (await import('./backtest.js')).backtestCommand(options);
    case 'health':
      return (await import('./health.js')).healthCommand(options);
    case 'init':
      return (await import('./init.js')).initCommand(options);
    case 'explain':
      return (await import('./explain.js')).explainCommand(options);
    case 'catalog':
      return (await import('./catalog.js')).catalogCommand(options);
    case 'version':
      print(redact(manifest.version));
      return;
    case 'help':
      print(redact(USAGE));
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
