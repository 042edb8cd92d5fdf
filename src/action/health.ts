import picocolors from 'picocolors';
import { healthBlocks } from '../render/health.js';
import { toMarkdown } from '../render/markdown.js';
import { toTerminal } from '../render/terminal.js';
import { readHealth } from '../triage/history/health.js';
import type { Inputs } from './inputs.js';
import { ActionResult } from './result.js';
import { annotate, printToLog, writeSummary } from './runner.js';
import { defaultSettings, readSettings, servicesFor } from './workflow.js';

/** Writes the repository's health to the job summary, and nothing to GitHub. */
export async function actOnHealth(inputs: Inputs): Promise<void> {
  const result = new ActionResult();
  const services = servicesFor(inputs);
  const settings = (await readSettings(services, result)) ?? defaultSettings();
  const health = await result.attempt('The runs could not be listed.', () => readHealth(services, settings));
  for (const warning of result.warnings) annotate('warning', warning);
  if (!health) return;
  const colours = picocolors.createColors(false);
  printToLog(toTerminal(healthBlocks(health, { type: 'terminal', width: Infinity }), { colours, width: Infinity }));
  await writeSummary(toMarkdown(healthBlocks(health, { type: 'page' })));
}
