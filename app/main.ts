#!/usr/bin/env node
import { InputError } from '../src/report/input-error.js';
import { loadVariables, parseEnvironment } from './environment.js';

const USAGE = `Usage: kops-triage-app              serve the App
       kops-triage-app setup [URL]  register it on GitHub; URL is the address at which GitHub can reach it
Both are configured by environment variables and ./.env.`;

async function main([command, ...rest]: string[]): Promise<void> {
  if ([command, ...rest].some((argument) => argument === '--help' || argument === '-h')) {
    console.log(USAGE);
  } else if (command === undefined) {
    const environment = await parseEnvironment(await loadVariables());
    const { serve } = await import('./serve.js');
    await serve(environment, new URL('app-worker.js', import.meta.url));
    // What the drain gave up on may still hold sockets and timers.
    process.exit(0);
  } else if (command === 'setup' && rest.length <= 1) {
    const { setUp } = await import('./setup/register.js');
    await setUp(await loadVariables(), new URL('app.yml', import.meta.url), rest[0]);
  } else {
    throw new InputError('expected no argument, or `setup [URL]`');
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`kops-triage-app: ${error.message}`);
  process.exit(2);
}
